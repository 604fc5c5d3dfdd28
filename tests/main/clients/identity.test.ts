import { expect, it } from 'vitest';
import { fileOf } from '../../../src/main/clients/file';
import { deidentify } from '../../../src/main/clients/identity';
import { registerIn } from '../../../src/main/clients/register';
import { testParts } from '../../support/desk';

function cleaner() {
  const { database } = testParts();
  const names = ['José Okafor-Reyes', '陈晓东', 'Lin Hua (林华)', 'Acme Visa Pty Ltd', 'A', '(.*)+['];
  const [first] = names.map(registerIn(database).open);
  fileOf(database, first.id).save({ kind: 'fact', field: 'birthDate', value: '1991-06-23' });
  return (text) => deidentify(database, text, '#');
}

it('leaves no client’s name, in any order, script or part', () => {
  const clean = cleaner();
  expect(clean('Can JOSE OKAFOR REYES, or Ms Reyes, apply?')).toBe('Can #, or Ms #, apply?');
  expect(clean('陳曉東和晓东还有陈先生的签证')).toBe('#和#还有#的签证');
  expect(clean('Hua Lin即林华，HuaLin')).toBe('#即#，#');
  expect(clean('Acme Visa Pty Ltd sponsors')).toBe('# sponsors');
});

it('leaves no identifier', () => {
  const clean = cleaner();
  const identifiers = [
    'kim.ng+x@mail.example',
    'E12345678',
    'PA1234567',
    '11010519491231002X',
    '+61 412 345 678',
    '0412 345 678',
    '138 0013 8000',
    'EGO9K3XQ2P',
    'BCC2024/1234567',
    '23 June 1991',
    '12 Wattle Grove Road',
    '南京路100号',
  ];
  for (const identifier of identifiers)
    expect(clean(`about: ${identifier} thanks`), identifier).toBe('about: # thanks');
  expect(clean('passport no. K81726, born 2 May 1988')).toBe('passport no. #, #');
  expect(clean('护照号G8172，1988年5月2日出生')).toBe('护照号#，#');
});

it('keeps what a search needs', () => {
  const clean = cleaner();
  for (const query of [
    'Is a subclass 189 visa online for ANZSCO 261313 from 1 July 2030 at $4,910?',
    'Form 47SP and form 80 in 2029-2030, item 4.1.2, LIN19 list',
    '2030年7月1日生效的491签证费用',
  ])
    expect(clean(query)).toBe(query);
});
