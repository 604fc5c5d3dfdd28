import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { addBusinessDays, businessDaysBetween } from '../../../src/main/clients/days';
import { registerIn } from '../../../src/main/clients/register';
import { tools } from '../../../src/main/tools';
import { calculate, sumIn } from '../../../src/main/tools/arithmetic';
import { testParts } from '../../support/desk';

function toolbox() {
  const parts = testParts();
  const { id: clientId } = registerIn(parts.database).open('Noor Haddad');
  const context = { parts, clientId, sources: [], known: [], language: 'en', signal: new AbortController().signal };
  async function run(name, given, said = '', more = {}) {
    const tool = tools.find((known) => known.name === name);
    return tool.run(tool.schema.parse(given), { ...context, known: [said], ...more });
  }
  const offered = (more = {}) =>
    tools.filter((tool) => tool.available?.({ ...context, ...more }) ?? true).map(({ name }) => name);
  return { parts, clientId, run, offered };
}

describe('a sum in a message', () => {
  it.each([
    ['Calculate $640 + 10% GST', 704],
    ['What is (1,200 + 300) × 2?', 3000],
    ['15% of $80, please', 12],
    ['帮我算 1.5万 + 300', 15_300],
    ['Calculate $640 + 10% GST + $20 postage', undefined],
    ['640 + 215 minus the deposit of 100', undefined],
    ['2 + 3k', undefined],
    ['640+10-5', undefined],
    ['Lodged on 2027-03-01 for the 820/801', undefined],
    ['Page 3 of 12', undefined],
  ])('"%s" is read whole or not at all', (message, value) => {
    const sum = sumIn(message);
    expect(sum && calculate(sum).value).toBe(value);
  });
});

describe('the calculator', () => {
  it.each([
    ['$1,200 + 2 × AUD 300.50', 1801],
    ['0.1 + 0.2', 0.3],
    ['2000 + 1.5%', 2030],
    ['15% of 80', 12],
    ['（１.５万 － 300）÷ 7 =', 2100],
    ['round(1.005, 2) + ceil(0.2)', 2.01],
    ['2 ^ 3 ^ 2', 512],
  ])('reads %s as it was meant', (sum, value) => expect(calculate(sum).value).toBe(value));

  it.each([
    'process.exit()',
    'constructor(1)',
    '"a" + 1',
    '1 << 4',
    '7 % 2',
    '1,5 + 2',
    '1 / 0',
    '9 ^ 9 ^ 9',
    '1 2',
    'round()',
  ])('refuses %s', (sum) => expect(() => calculate(sum)).toThrow(/is not a sum|too large/));

  it('makes no source out of an invented number', async () => {
    const { run } = toolbox();
    const said = 'The fee is $3,120, with two children at $780 each, and a surcharge of 1.4%.';
    for (const expression of ['3120 + 2 * 780', '3120 * 1.014', '3120 / 12'])
      expect((await run('calculate', { expression }, said)).findings, expression).toHaveLength(1);
    for (const expression of ['5555 + 0', '3120 + 12', '52 * 100', '3120 * 3', 1]) {
      const { findings, text } = await run('calculate', { expression }, said);
      expect([findings, text], `${expression}`).toEqual([undefined, expect.stringContaining('Unchecked')]);
    }
  });
});

describe('the date tool', () => {
  it.each([
    [{ date: '2028-01-31', add: '1', unit: 'Month' }, '1 month from 31 January 2028', 'is Tuesday 29 February 2028'],
    [{ date: '2028-02-29', add: 1, unit: 'years' }, 'a year from 29/2/2028', 'is Wednesday 28 February 2029'],
    [{ date: '3 March 2028', add: -28, until: '' }, 'four weeks before 2028-03-03', 'is Friday 4 February 2028'],
    [
      { date: '2028-04-21', add: 3, unit: 'working days', holidays: ['2028-04-25'] },
      '2028年4月21日起3个工作日，2028年4月25日放假',
      'is Thursday 27 April 2028',
    ],
    [
      { date: '2028-05-01', until: '2028-05-15', add: null },
      '1 May 2028 to 15 May 2028',
      '14 days, or 10 business days',
    ],
  ])('works out %j', async (given, said, result) => {
    expect((await toolbox().run('work_out_date', given, said)).findings[0].text).toContain(result);
  });

  it('does not pass calendar days off as business days, or an invented date as given', async () => {
    const { run } = toolbox();
    const said = 'Reply within 28 days of 3 March 2028.';
    const business = await run('work_out_date', { date: '2028-03-03', add: 28, unit: 'business_days' }, said);
    expect(business).toEqual({
      text: expect.stringContaining('Unchecked'),
      caution: expect.stringContaining('holidays'),
    });
    expect((await run('work_out_date', { date: '2028-03-04', add: 28 }, said)).findings).toBeUndefined();
    await expect(run('work_out_date', { add: 1e9, unit: 'business_days' })).rejects.toThrow('150 years');
    await expect(run('work_out_date', { date: '03/04/2028', add: 1 })).rejects.toThrow('YYYY-MM-DD');
  });

  it('skips the holidays of the calendar chosen in Settings', async () => {
    const { parts, run } = toolbox();
    parts.settings.update({ holidays: 'AU-NSW' });
    const given = { date: '2028-04-21', add: 3, unit: 'business_days' };
    const { findings, caution } = await run('work_out_date', given, '3 business days from 21 April 2028');
    expect([findings[0].text, caution]).toEqual([expect.stringMatching(/27 April 2028.*2028-04-25/), undefined]);
  });

  it('counts back the business days that it added', () => {
    const days = fc.date({ min: new Date(0), max: new Date('2090-01-01'), noInvalidDate: true });
    fc.assert(
      fc.property(days, fc.nat(300), (date, count) => {
        const day = date.toISOString().slice(0, 10);
        expect(businessDaysBetween(day, addBusinessDays(day, count, []), [])).toBe(count);
      }),
    );
  });
});

describe('the points tool', () => {
  it('takes the age from the profile, and gives its caution with the score', async () => {
    const { run, parts, clientId } = toolbox();
    parts.clients.apply(clientId, { kind: 'fact', field: 'age', value: '27' });
    const facts = '{"visa": 190, "education": "master", "overseasYears": "4", "regionalStudy": false}';
    const { findings, caution } = await run('score_points', facts, '她是硕士，海外工作四年，想申请190', {
      language: 'zh',
    });
    expect(findings[0].text).toContain('总分 55 分');
    expect(findings[0].text).toContain(caution);
  });

  it('makes no source out of facts that only a guide to the test mentions', async () => {
    const sources = [{ number: 1, origin: 'web', text: 'Superior English scores 20.' }];
    const result = await toolbox().run('score_points', { age: 27, english: 'superior' }, 'She is 27.', { sources });
    expect(result.findings).toBeUndefined();
    expect(result.text).toContain('gave English: superior');
  });
});

describe('the tools', () => {
  it('write nothing themselves', async () => {
    const { run, parts, clientId } = toolbox();
    expect([
      await run('save_note', { text: 'Called.' }),
      await run('save_profile_fact', { field: 'Age', value: 30 }),
      await run('save_deadline', { title: 'Medical', date: '9 May 2030' }),
    ]).toEqual([
      { proposal: { kind: 'note', text: 'Called.' } },
      { proposal: { kind: 'fact', field: 'age', value: '30' } },
      { proposal: { kind: 'deadline', title: 'Medical', date: '2030-05-09' } },
    ]);
    expect(parts.clients.fileText(clientId)).toBe('');
  });

  it('reach an old note in a long file by its topic', async () => {
    const { run, parts, clientId } = toolbox();
    for (const text of ['The sponsor is a bakery.', ...Array(40).fill('Rang again about the weather. '.repeat(5))])
      parts.clients.apply(clientId, { kind: 'note', text });
    expect((await run('read_client_file', undefined)).findings[0].text).not.toContain('bakery');
    expect((await run('read_client_file', { topic: 'sponsors' })).findings[0].quote).toContain('bakery');
  });

  it('are not offered where they cannot work', () => {
    const { offered, parts, clientId } = toolbox();
    parts.settings.update({ pack: 'general', outsideEngine: 'searxng', outsideUrl: 'http://127.0.0.1:9' });
    expect(offered({ clientId: null }).join()).not.toMatch(/save|client|points|outside|experience/);
    expect(offered({ clientId: null })).toContain('calculate');
    parts.settings.update({ allowWeb: true });
    expect(offered()).toContain('search_outside');
    registerIn(parts.database).update(clientId, { localOnly: true });
    expect(offered()).not.toContain('search_outside');
  });

  it('each show a model typed arguments', () => {
    for (const { name, schema } of tools) {
      const { type, properties } = z.toJSONSchema(schema, { io: 'input' });
      expect(type, name).toBe('object');
      for (const property of Object.values(properties))
        expect(property.type, name).toMatch(/^(string|number|boolean|array)$/);
    }
    expect(z.toJSONSchema(tools[0].schema, { io: 'input' }).required).toEqual(['query']);
  });
});
