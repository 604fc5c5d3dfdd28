import fc from 'fast-check';
import { expect, test } from 'vitest';
import { runGate, streamGate } from '../../../../src/main/agent/gate/gate';
import { budgetLength } from '../../../../src/main/text/length';
import { checkOf, contextWith, gate } from './support';

const filler = [
  'Great question!',
  'Hope this helps!',
  'Let me know if you have any questions.',
  '感谢您的咨询！',
  '如有疑问，欢迎咨询。',
];
const prose = [
  'The fee is $1,204.50 [1].',
  'Dr. Li signs it, e.g. by hand.',
  'To be honest, forms change.',
  'Fees rise, hope this helps.',
  'She wrote "Stop. Good luck!" on it.',
  'It takes 9 days. [7]',
  '**Sign it. Post it.**',
  'Many people keep their papers in a folder at home (in a drawer. Or a box).',
  '根据我的了解，许可有效期为两年。[1]',
  '他说：“谢谢。祝您顺利！”',
  '材料通常由顾问先整理好，再交给本人核对。',
  'Thanks.',
];
const blocks = [
  '\n## Steps\n',
  '\nAs follows:\n',
  '\n- Bring a photo.\n',
  '\n1. Sign it.\n',
  '\n| A | B |\n|---|---|\n| 1 | 2 |\n',
  '\n```\nHope this helps!\n```\n',
  '\n> Good luck!\n',
];
const caveats = ['However, minors are exempt.', '逾期不予受理。'];

const draftsOf = (parts) =>
  fc
    .array(fc.tuple(fc.constantFrom(...parts), fc.constantFrom(' ', ' ', '\n', '\n\n')), {
      minLength: 1,
      maxLength: 14,
    })
    .map((pairs) => pairs.flat().join(''));
const tidyDrafts = draftsOf([...filler, ...prose, ...blocks, ...caveats]);
const scraps = [
  ...'，。！？.,:*`"“”[]()|#>-\n 1a好',
  '[1]',
  '[9]',
  '**',
  '```',
  'Sure',
  '希望对您有帮助',
  'please note that ',
  '😀',
];
const wildDrafts = fc.array(fc.constantFrom(...scraps, ...filler), { maxLength: 40 }).map((parts) => parts.join(''));
const anyDraft = fc.oneof(tidyDrafts, wildDrafts, fc.string({ unit: 'grapheme' }));
const budgets = fc.integer({ min: 5, max: 200 });
const sources = ['The fee is $1,204.50.'];
const runs = { numRuns: 600 };

test('the text is the draft less its edits, and every figure stands where it says', () => {
  fc.assert(
    fc.property(anyDraft, budgets, (draft, budget) => {
      const { text, edits, figures } = gate(draft, { budget, sources });
      for (const [at, { start, end }] of edits.entries())
        expect(start >= (edits[at - 1]?.end ?? 0) && end > start).toBe(true);
      const left = edits.reduceRight((rest, { start, end }) => rest.slice(0, start) + rest.slice(end), draft);
      expect(text.toLowerCase()).toBe(left.toLowerCase());
      for (const figure of figures) expect(text.slice(figure.start, figure.end)).toBe(figure.text);
    }),
    runs,
  );
});

test('a reply is never emptied, never over budget unannounced, and never changed by a second pass', () => {
  fc.assert(
    fc.property(anyDraft, budgets, (draft, budget) => {
      const result = gate(draft, { budget, sources });
      if (/\p{L}/u.test(draft)) expect(result.text).toMatch(/[\p{L}\p{N}]/u);
      if (budgetLength(result.text) > budget) expect(checkOf(result, 'length').status).toBe('warn');
      expect(gate(result.text, { budget, sources }).text).toBe(result.text);
    }),
    runs,
  );
});

test('no removal leaves stray punctuation or an open code block', () => {
  fc.assert(
    fc.property(tidyDrafts, budgets, (draft, budget) => {
      const { text } = gate(draft, { budget, sources });
      expect(text).not.toMatch(/^\s*[，,。.！!]|[。！？.!][，,] [a-z]|[，,] ?[。！？.!]/);
      expect(text.split('```').length % 2).toBe(1);
    }),
    runs,
  );
});

function stream(draft, size, context) {
  const gateStream = streamGate(context);
  const pieces = Array.from({ length: Math.ceil(draft.length / size) }, (_, at) =>
    draft.slice(at * size, (at + 1) * size),
  );
  return pieces.flatMap((piece) => gateStream.push(piece)?.text ?? []);
}

test('however a draft arrives, all that is shown is the start of the final reply', () => {
  fc.assert(
    fc.property(
      tidyDrafts,
      fc.integer({ min: 60, max: 200 }),
      fc.integer({ min: 1, max: 30 }),
      (draft, budget, size) => {
        const context = contextWith({ budget, sources });
        const { text } = runGate(draft, context);
        for (const shown of stream(draft, size, context)) expect(text.slice(0, shown.length)).toBe(shown);
      },
    ),
    { numRuns: 300 },
  );
});

test('sentences are shown one at a time, checked, until the budget is near', () => {
  const draft =
    'Great question! It costs $9. [1] Forms change. Many people keep their papers at home. Keep them dry. Go.';
  expect(stream(draft, 3, contextWith({ budget: 30, sources }))).toEqual([
    'It costs $9. [1]',
    'It costs $9. [1] Forms change.',
  ]);
  const whole = streamGate(contextWith({ sources })).push('It costs $9.', { endsSentence: true });
  expect(whole).toMatchObject({ text: 'It costs $9.', figures: [{ text: '$9', status: 'unsupported' }] });
});
