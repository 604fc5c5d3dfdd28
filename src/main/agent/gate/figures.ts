import { citedNumbers, marksIn } from '@shared/citations';
import { checkedFigures, type Figure } from '@shared/gate';
import type { Wording } from '@shared/wording';
import { type Span, spansOf } from '../../text/span';
import { excerpt, type GateCheck, joinWordings, say } from './check';
import type { Piece } from './pieces';

const MAX_NAMED = 8;

/** The ranges that take from a piece every mark, or number within a mark, that no source answers to. */
function danglingIn({ text }: Piece, sources: Set<number>): (Span & { mark: string })[] {
  return marksIn(text).flatMap(({ start, end, numbers }) => {
    const mark = text.slice(start, end);
    if (!numbers.some((number) => sources.has(number))) {
      const takesSpace = text[start - 1] === ' ' && !/[[\w]/.test(text[end] ?? '');
      return { mark, start: takesSpace ? start - 1 : start, end };
    }
    const entries = spansOf(mark, /\d+(?:[-–]\d+)?/g);
    const cites = (entry: Span) => `[${mark.slice(entry.start, entry.end)}]`;
    const dangling = entries.filter((entry) => !citedNumbers(cites(entry)).some((number) => sources.has(number)));
    const firstGood = entries.findIndex((entry) => !dangling.includes(entry));
    return dangling.map((entry) => {
      const at = entries.indexOf(entry);
      const [from = 0, to = 0] =
        at < firstGood ? [entry.start, entries[at + 1]?.start] : [entries[at - 1]?.end, entry.end];
      return { mark: cites(entry), start: start + from, end: start + to };
    });
  });
}

function summaryOf(found: Figure[], hasSources: boolean): Wording {
  const values = found.filter(({ isName }) => !isName);
  if (!values.length) return say('no-figures');
  if (!hasSources) return say('figures-unchecked', { count: values.length });
  const [checked, theirs] = [checkedFigures(values).length, values.filter(({ fromUser }) => fromUser).length];
  return joinWordings([
    ...(checked ? [say('figures-checked', { count: checked })] : []),
    ...(theirs ? [say('figures-from-user', { count: theirs })] : []),
  ]);
}

export const figures: GateCheck = {
  name: 'figures',

  remove(pieces, text, { sources }) {
    if (!sources || !/\p{L}/u.test(text)) return;
    const numbers = new Set(sources.map(({ number }) => number));
    for (const piece of pieces) {
      if (piece.kind === 'code') continue;
      for (const { mark, start, end } of danglingIn(piece, numbers)) {
        const reason = say('citation', { mark });
        piece.cuts.push({
          rule: 'citation',
          check: 'figures',
          reason,
          start: piece.body + start,
          end: piece.body + end,
        });
      }
    }
  },

  report({ figures: found, removals }, { sources }) {
    const unsupported = [
      ...new Set(found.flatMap(({ status, text }) => (status === 'unsupported' ? excerpt(text) : []))),
    ];
    const count = removals.filter(({ check }) => check === 'figures').length;
    const summary = unsupported.length
      ? say('figures-unsupported', { figures: unsupported.slice(0, MAX_NAMED).join('; ') })
      : summaryOf(found, sources !== undefined);
    const detail = joinWordings(count ? [summary, say('citations-removed', { count })] : [summary]);
    if (unsupported.length) return { status: 'warn', remedy: 'retry', detail };
    return { status: count ? 'fixed' : 'pass', detail };
  },
};
