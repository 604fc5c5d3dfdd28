import { citedNumbers, marksIn } from './citations';
import type { Source, Turn } from './turn';

type Range = { start: number; end: number };

/** A text with its marks renumbered, and a way to find its ranges again. */
function rewrite(text: string, shown: (number: number) => number) {
  const marks = marksIn(text)
    .filter(({ numbers }) => numbers.some((number) => shown(number) !== number))
    .map((mark) => ({ ...mark, written: `[${mark.numbers.map(shown).join(', ')}]` }));
  const moved = (offset: number) =>
    marks.reduce((to, { start, end, written }) => (end <= offset ? to + written.length - (end - start) : to), offset);
  return {
    text: marks.reduceRight((so, { start, end, written }) => so.slice(0, start) + written + so.slice(end), text),
    move: <Moved extends Range>(range: Moved): Moved => ({
      ...range,
      start: moved(range.start),
      end: moved(range.end),
    }),
  };
}

/**
 * A turn as a person reads it: its sources numbered from 1 in the order that the reply cites them, the uncited ones
 * after. The stored turn keeps the numbers that the model was given, since its prompts hold those.
 */
export function inReadingOrder(turn: Turn): Turn {
  const given = turn.sources.map(({ number }) => number);
  const order = [...new Set([...citedNumbers(turn.text).filter((number) => given.includes(number)), ...given])];
  if (order.every((number, at) => number === at + 1)) return turn;

  const shown = (number: number) => order.indexOf(number) + 1 || number;
  const cites = <Citing extends { source?: number }>(one: Citing): Citing =>
    one.source === undefined ? one : { ...one, source: shown(one.source) };
  const said = (text: string) => rewrite(text, shown).text;
  const { text, move } = rewrite(turn.text, shown);
  const { reply } = turn;
  const draft = rewrite(reply?.draft ?? '', shown);
  return {
    ...turn,
    text,
    figures: turn.figures.map(move).map(cites),
    sources: turn.sources
      .map((source): Source => ({ ...source, number: shown(source.number), givenAs: source.number }))
      .sort((a, b) => a.number - b.number),
    steps: turn.steps.map((step) => (step.hits ? { ...step, hits: step.hits.map(cites) } : step)),
    reply: reply && {
      ...reply,
      draft: draft.text,
      restored: reply.restored?.map(draft.move),
      gate: {
        ...reply.gate,
        text: said(reply.gate.text),
        checks: reply.gate.checks.map((check) => ({
          ...check,
          detail: { en: said(check.detail.en), zh: said(check.detail.zh) },
        })),
        edits: reply.gate.edits.map(draft.move),
        figures: reply.gate.figures.map(move).map(cites),
        claims: reply.gate.claims?.map((claim) => ({ ...cites(move(claim)), text: said(claim.text) })),
        addedMarks: reply.gate.addedMarks?.map((mark) => ({
          ...cites(move(mark)),
          insteadOf: mark.insteadOf.map(shown),
        })),
      },
    },
  };
}
