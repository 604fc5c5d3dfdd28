import { expect, test } from 'vitest';
import { libraryOf } from '../../support/library';

const notice = (title, date, body) => `# ${title}\n\nEffective from ${date}.\n\n## Amounts\n${body}`;
const lodging = (amount) => `Lodging a harbour licence costs $${amount} for each vessel.`;
const standings = async ({ listed }) =>
  Object.fromEntries((await listed()).map(({ name, standing }) => [name, standing]));

test('the edition in force wins, even when the question is in the old one’s words', async () => {
  const library = await libraryOf({
    'a.md': notice('Harbour fees 2019', '1 July 2019', lodging('1,100')),
    'b.md': notice('Updated harbour charges 2021', '1 July 2021', lodging('1,250')),
    'c.md': notice('Harbour fees', '1 July 2098', lodging('9,999')),
  });
  const { hits } = await library.search('harbour fees: lodging a licence');
  const amounts = hits.filter(({ text }) => text.includes('$'));
  expect(amounts[0]).toMatchObject({ document: 'b.md', effectiveFrom: '2021-07-01' });
  expect(Object.fromEntries(amounts.map(({ document, standing }) => [document, standing]))).toEqual({
    'a.md': 'superseded',
    'b.md': undefined,
    'c.md': 'not-yet-in-force',
  });
});

test.each([
  ['another code', 'Class 410 fees', 'Class 420 fees', lodging('1,250')],
  ['someone else’s fees', 'Our fees', 'Charges', lodging('1,250')],
  ['another subject', 'Northern harbour fees', 'Southern harbour fees', lodging('1,250')],
  ['the same title but other contents', 'Office policy', 'Office policy', 'Staff park bicycles behind the kitchen.'],
])('a newer document with %s replaces nothing', async (_, older, newer, body) => {
  const library = await libraryOf({
    'a.md': notice(older, '1 July 2019', lodging('1,100')),
    'b.md': notice(newer, '1 July 2021', body),
  });
  expect(await standings(library)).toEqual({ 'a.md': undefined, 'b.md': undefined });
  expect((await library.search('lodging a licence')).hits.filter(({ standing }) => standing)).toEqual([]);
});

test('one template filled in for two countries is two matters', async () => {
  const library = await libraryOf({
    'norway.md': notice('Fees', '1 July 2019', `In Norway: ${lodging('1,100')}`),
    'chile.md': notice('Fees', '1 July 2021', `In Chile: ${lodging('1,250')}`),
  });
  expect((await library.search('lodging a licence')).hits.map(({ standing }) => standing)).toEqual([
    undefined,
    undefined,
  ]);
});

test('a Chinese notice that names the one it replaces is believed', async () => {
  const library = await libraryOf({
    '旧.md': '# 收费标准\n\n自2019年7月1日起施行。\n\n船舶登记每艘收取 300 元，年检另收 80 元。',
    '新.md': '# 港口收费标准\n\n自2021年7月1日起施行，取代2019年7月1日的标准。\n\n船舶登记每艘收取 350 元，含年检。',
  });
  expect(await standings(library)).toEqual({ '旧.md': 'superseded', '新.md': undefined });
});

test('an amendment replaces the rule that it restates and no other', async () => {
  const rest = '\n\n## Moorings\nA mooring is renewed every winter, after divers inspect its chain and anchor.';
  const { best, search } = await libraryOf({
    'rules.md': notice('Harbour', '1 July 2019', lodging('1,100') + rest),
    'change.md': notice('Harbour amendment', '1 July 2021', lodging('1,250')),
  });
  expect((await search('lodging cost')).hits).toMatchObject([{ document: 'change.md' }, { standing: 'superseded' }]);
  expect(await best('mooring renewal')).not.toHaveProperty('standing');
});

test('the user’s date and mark decide, and a client’s document never replaces the practice’s', async () => {
  const library = await libraryOf({
    'a.md': notice('Harbour fees', '1 July 2019', lodging('1,100')),
    'b.md': notice('Harbour fees', '1 July 2021', lodging('1,250')),
  });
  const [a] = await library.listed();
  await library.library.edit({ id: a.id, effectiveFrom: '2022-01-01' });
  expect(await standings(library)).toEqual({ 'a.md': undefined, 'b.md': 'superseded' });
  await library.library.edit({ id: a.id, superseded: true });
  expect(await standings(library)).toEqual({ 'a.md': 'superseded', 'b.md': undefined });

  const { id: clientId } = await library.desk.clients.open({ name: 'Made-up client' });
  await library.library.addText({
    title: 'Harbour fees',
    text: notice('Harbour fees', '1 July 2023', lodging('1,000')),
    clientId,
  });
  const { hits } = await library.search('lodging a licence', { clientId });
  expect(hits.find(({ document }) => document === 'b.md')).not.toHaveProperty('standing');
});
