import fc from 'fast-check';
import { expect, test } from 'vitest';
import { objectionTo } from '../../../src/main/phrases/vetting';
import { gate, ownRules } from '../agent/gate/support';
import { studio } from './support';

test.each([
  ['不一定', 'a denial'],
  ['不得', 'a denial'],
  ['沒有必要', 'a denial'],
  ['not necessarily', 'a denial'],
  ['won’t be able', 'a denial'],
  ['必须', 'an obligation'],
  ['you are required to', 'an obligation'],
  ['至少', 'a limit'],
  ['At least', 'a limit'],
  ['课程开始之前', 'a limit'],
  ['unless stated', 'a condition'],
  ['如果已婚*', 'a condition'],
])('%s is refused, as %s', async (text, kind) => {
  await expect(studio().add(text)).rejects.toMatchObject({
    code: 'meaning-phrase',
    message: expect.stringContaining(`states ${kind}`),
  });
});

test.each([
  'No worries at all',
  'Please do not hesitate to call',
  'If you have any doubts',
  '如有不明白之处',
  '非常荣幸',
  '以上信息仅供参考',
  '特别温馨提示',
])('%s says nothing, and is accepted', (text) => expect(objectionTo(text)).toBeUndefined());

/** What must survive stands between the bars. */
const SENTENCES = [
  '课程开始之前|不得工作|[1]。',
  '获邀|不一定|代表获批。',
  '温馨提示，申请人|必须体检|。',
  '总分|至少65分|。',
  '|45岁以下|可以申请。',
  '|已婚的话|，配偶可以随行。',
  '祝您|至少|获得提名。',
  '希望您|在到期之前|递交。',
  '配偶可以工作，|除非签证另有规定|。',
  'An invitation is |not necessarily| a grant.',
  'Kindly note, you |must hold insurance| [1].',
  'You may stay |up to three months|.',
  'Wishing you |at least| a pass.',
  'Let me walk you through |only| the fees.',
  'The review is free, |if you need further assistance|.',
  '|If married|, your partner may come.',
  'Holders |can’t work|.',
];

test('no phrase, however it was stored, takes a denial, an obligation, a bound or a condition out of a reply', () => {
  const cases = fc.record({
    marked: fc.constantFrom(...SENTENCES),
    cuts: fc.array(fc.nat(60), { minLength: 4, maxLength: 4 }),
    form: fc.constantFrom('whole', 'open-start', 'open-end', 'gap'),
    scope: fc.constantFrom('words', 'clause', 'sentence'),
    place: fc.constantFrom('anywhere', 'opening', 'closing'),
  });
  let fired = 0;
  const holds = fc.property(cases, ({ marked, cuts, form, scope, place }) => {
    const sentence = marked.replaceAll('|', '');
    const units = sentence.match(/[\w’]+ ?|./gu);
    const [a, b, c, d] = cuts.map((cut) => cut % (units.length + 1)).sort((x, y) => x - y);
    const part = (from, to) => units.slice(from, to).join('');
    const text = {
      whole: part(a, d),
      'open-start': `*${part(c, d)}`,
      'open-end': `${part(a, b)}*`,
      gap: `${part(a, b)}*${part(c, d)}`,
    }[form].trim();
    const draft = place === 'closing' ? `Fees rise. ${sentence}` : `${sentence} Fees rise.`;
    const result = gate(draft, { rules: ownRules(text, scope, place) });
    fired += result.edits.length;
    expect(result.text.toLowerCase()).toContain(marked.split('|')[1].toLowerCase());
  });
  fc.assert(holds, { seed: 16, numRuns: 3000 });
  expect(fired).toBeGreaterThan(30);
});

test.each(SENTENCES)('the built-in phrases and their wildcards keep it: %s', (marked) => {
  expect(gate(`Fees rise. ${marked.replaceAll('|', '')}`).text).toContain(marked.split('|')[1]);
});
