import { inReadingOrder } from '@shared/numbering';
import { expect, test } from 'vitest';

test('sources are numbered as the reply cites them, and every offset and reference follows', () => {
  const draft = 'Sure [12]! It lasts a year [12]. It costs $640 [3, 12].';
  const text = draft.slice(11);
  const rangeOf = (whole, words) => ({ start: whole.indexOf(words), end: whole.indexOf(words) + words.length });
  const figures = [{ ...rangeOf(text, '$640'), source: 3 }];
  const claims = [{ ...rangeOf(text, 'It costs $640 [3, 12].'), text: 'It costs $640 [3, 12].', source: 3 }];
  const shown = inReadingOrder({
    text,
    figures,
    sources: [1, 3, 12].map((number) => ({ number, document: `given as ${number}` })),
    steps: [{ hits: [{ source: 1 }, {}] }],
    reply: { draft, gate: { text, figures, claims, checks: [], edits: [rangeOf(draft, 'Sure [12]! ')] } },
  });
  const { gate } = shown.reply;
  const at = (whole, { start, end }) => whole.slice(start, end);

  expect(shown.text).toBe('It lasts a year [1]. It costs $640 [2, 1].');
  expect(shown.sources.map(({ number, givenAs }) => [number, givenAs])).toEqual([
    [1, 12],
    [2, 3],
    [3, 1],
  ]);
  expect([at(shown.text, shown.figures[0]), shown.figures[0].source]).toEqual(['$640', 2]);
  expect([at(gate.text, gate.claims[0]), gate.claims[0].source]).toEqual(['It costs $640 [2, 1].', 2]);
  expect(at(shown.reply.draft, gate.edits[0])).toBe('Sure [1]! ');
  expect(shown.steps[0].hits).toEqual([{ source: 3 }, {}]);
});
