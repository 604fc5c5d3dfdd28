import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findFigures } from '../../../src/main/text/figures/find';
import { languageOf } from '../../../src/main/text/language';
import { budgetLength } from '../../../src/main/text/length';
import { fold, normalise } from '../../../src/main/text/normalise';
import { splitSentences } from '../../../src/main/text/sentences';
import { contentWords } from '../../../src/main/text/words';

const anyText = fc.string({
  unit: fc.oneof(fc.constantFrom(...'.。!?"“”()[]1a一万年 \n'), fc.string({ unit: 'grapheme', maxLength: 1 })),
  maxLength: 60,
});

test.each([
  'Dr. Wu paid $1,204.50 on Jan. 4.¦ She kept receipt No. 7.',
  'It goes to Acme Pty. Ltd. in the U.K.¦ Then it is filed.',
  'Fees rise. [1]¦ Forms change [2].¦ Wait.[3][4]¦ Go.',
  'See https://example.org/a.B?c=1.¦ Or write to a.b@example.org.',
  'He said "Stop. Go home."¦ We left (at 5 p.m. It was dark).',
  '**Sign it.**¦ Post it!¦ Done?',
  '1. See Schedule 2.¦ It lists the fees.',
  '1) Sign it¦ 2) Post it',
  'Well... maybe.¦ No.¦ It is not.',
  'A heading¦\nA line¦\r\n\r\nAnother',
  '费用为4.5万元。[1]¦可以退吗？¦不行！',
  '见《你好！移民》第3章。¦他说：“先交。再等。”¦我们照办。',
  '需要体检.¦不需要面试.',
])('splits where a reader would: %s', (marked) => {
  const sentences = splitSentences(marked.replaceAll('¦', '')).map(({ text }) => text);
  expect(sentences).toEqual(marked.split('¦').map((sentence) => sentence.trim()));
});

test('sentences and figures stand where they say, and sentences lose nothing but space', () => {
  fc.assert(
    fc.property(anyText, (text) => {
      const sentences = splitSentences(text);
      for (const found of [...sentences, ...findFigures(text)])
        expect(text.slice(found.start, found.end)).toBe(found.text);
      expect(
        sentences
          .map((sentence) => sentence.text)
          .join('')
          .replace(/\s/g, ''),
      ).toBe(text.replace(/\s/g, ''));
      expect(fold(text)).toHaveLength(text.length);
    }),
    { numRuns: 500 },
  );
});

test.each([
  ['需要65分。[1]', 4.7],
  ['**Pay** $4,640 — now. [12]', 5.1],
  ['| 费用 | Fee |\n|---|---|', 3.7],
  ['', 0],
])('%j costs %d of a budget', (text, length) => expect(budgetLength(text)).toBe(length));

test('scripts, widths and case compare equal', () => {
  expect(normalise('簽證ＥＯＩ１８９ 什麼 裡')).toBe('签证eoi189 什么 里');
  expect(contentWords('What are the Charges for 485s? 體檢的有效期')).toEqual(['charg', '485', '体检', '有效期']);
});

test.each([
  ['skills assessment 要多久', 'zh'],
  ['Software Engineer 呢？', 'zh'],
  ['What did 王伟 send?', 'en'],
  ['189', 'en'],
])('%s is %s', (text, language) => expect(languageOf(text)).toBe(language));

test.each([
  ['A$82.5k', { kind: 'amount', value: 82_500, unit: 'AUD dollar' }],
  ['一亿两千万元', { kind: 'amount', value: 120_000_000 }],
  ['两千五', { kind: 'count', value: 2500 }],
  ['一万零五', { kind: 'count', value: 10_005 }],
  ['two hundred and forty-five dollars', { kind: 'amount', value: 245 }],
  ['百分之七点五', { kind: 'percentage', value: 7.5 }],
  ['两年半', { kind: 'period', value: 30, unit: 'month' }],
  ['2 years and 3 months', { kind: 'period', value: 27, unit: 'month' }],
  ['ten business days', { kind: 'period', value: 10, unit: 'working day' }],
  ['Sept. 3rd, 2027', { kind: 'date', value: 20_270_903 }],
  ['四十五周岁', { kind: 'age', written: 45 }],
  ['下午五点半', { kind: 'time', value: 1050 }],
  ['H-1B', { kind: 'code', code: 'h1b' }],
])('reads %s', (text, figure) => expect(findFigures(`→ ${text}`)).toMatchObject([{ ...figure, text }]));
