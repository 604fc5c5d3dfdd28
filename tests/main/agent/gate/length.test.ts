import { expect, test } from 'vitest';
import { compileRules } from '../../../../src/main/agent/gate/context';
import { checkOf, gate } from './support';

const things = 'payslips leases letters receipts photos tickets diaries invoices rosters menus maps notes'.split(' ');
const padding = things.map((thing) => `Many people keep their ${thing} in a folder at home.`).join(' ');
const 铺垫 = [...'甲乙丙丁戊己庚辛壬癸子丑'].map((name) => `${name}类材料通常由顾问先整理好。`).join('');
const short = { budget: 80 };

test.each([
  'But not for anyone over 50.',
  'The offer is open to people under 50 years of age.',
  'This does not apply to children.',
  'Late requests are refused.',
  'A conviction rules him out.',
  'The deposit is lost on withdrawal.',
  'The grant is subject to a medical.',
  'The form is due by 4 June.',
  'You have 14 days to object.',
  'She must be onshore at lodgement.',
  'Applicants over 50 are not eligible.',
  'If she leaves the country, the permit ends.',
  "It's worth noting that the fee doubles in July.",
])('a late caveat outlasts elaboration: %s', (caveat) => {
  const result = gate(`Lodge it online. ${padding} ${caveat} Folders come in many colours.`, short);
  expect(result.text).toMatch(/^Lodge it online\. Many people/);
  expect(result.text).toContain(caveat.slice(-18));
  expect(result.length).toBeLessThanOrEqual(80);
  expect(checkOf(result, 'length').status).toBe('fixed');
});

test.each([
  '但年满50岁者除外。',
  '逾期不予受理。',
  '惟有前科者另當別論。',
  '辞职的话许可就保不住了。',
  '須在14天內回覆。',
  '离境后许可自动失效。',
  '递交时本人必须在境内。',
  '费用一经缴纳恕不退还。',
])('靠后的提醒不会被删：%s', (caveat) =>
  expect(gate(`请在网上递交。${铺垫}${caveat}`, short).text).toMatch(new RegExp(`^请在网上递交。甲.*${caveat}$`)),
);

test('a caveat keeps what it refers to, and the list that it introduces', () => {
  expect(gate(`Lodge it online. ${padding} A review takes a month. It cannot be hurried.`, short).text).toMatch(
    /A review takes a month\. It cannot be hurried\.$/,
  );
  expect(gate(`Lodge it online. ${padding}\n\nExceptions:\n- Minors\n- Diplomats`, short).text).toMatch(
    /\.\n\nExceptions:\n- Minors\n- Diplomats$/,
  );
});

test('the figure that was asked for outlasts a long preamble', () => {
  const question = 'How much is the fee?';
  expect(gate(`Fees are set yearly. ${padding} The fee is $350.`, { ...short, question }).text).toContain('$350');
});

test.each([
  ['## Next steps', 'Then wait.'],
  ['The steps are as follows:', '- Wait.'],
  ['**Next steps**', 'Then wait.'],
  ['所需材料如下：', '1. 护照'],
  ['| Item | Fee |\n|---|---|', '| Copy | Free |'],
  ['---', 'Then wait.'],
])('never leaves %j hanging', (lead, rest) => {
  const start = 'Lodge it online, and then keep the receipt.';
  for (let budget = 14; budget < 30; budget++) {
    const { text } = gate(`${start}\n\n${lead}\n${rest}\n\n${padding}`, { budget });
    expect(text.includes(lead)).toBe(text.includes(rest));
  }
});

test('never cuts inside a number, an abbreviation, a link, bold or a code block', () => {
  const pieces = [
    'Pay $1,204.50 to Acme Pty. Ltd. under s. 48, e.g. by card.',
    ' Read [the guide. It helps](https://example.org/a.b?c=1).',
    ' **Sign it. Then post it.**',
    '\n```\nFirst line. Second line.\n\nThird line.\n```',
    '\n1. Keep a copy.',
    '\n2. Wait for a letter.',
  ];
  const starts = pieces.map((_, at) => pieces.slice(0, at + 1).join(''));
  const seen = new Set(Array.from({ length: 90 }, (_, budget) => gate(pieces.join(''), { budget }).text));
  expect([...seen]).toEqual(starts);
});

test('a first sentence over the budget is kept, with a warning', () => {
  const result = gate('Lodge it online with the fee and the photos. Then wait.', { budget: 5 });
  expect(result.text).toBe('Lodge it online with the fee and the photos.');
  expect(checkOf(result, 'length').status).toBe('warn');
});

test('a caveat that cannot fit is named in a warning', () => {
  const result = gate('Lodge it online. However, a form that is posted to the old address is lost.', { budget: 12 });
  expect(checkOf(result, 'length')).toMatchObject({
    status: 'warn',
    detail: { en: expect.stringContaining('old address') },
  });
});

test('what was trimmed is one edit, which can be put back', () => {
  const { edits } = gate(padding, short);
  expect(edits).toMatchObject([{ rule: 'length', end: padding.length }]);
  expect(gate(padding, { ...short, restored: edits }).text).toBe(padding);
});

test('nothing is trimmed when the check or all editing is off', () => {
  expect(gate(padding, { ...short, rules: compileRules({ off: ['length'] }) }).text).toBe(padding);
  expect(gate(`Great question! ${padding}`, { ...short, edit: false }).edits).toEqual([]);
});
