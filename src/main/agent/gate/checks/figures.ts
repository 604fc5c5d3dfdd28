import { inlineCodeIn } from '../../../text/enclosures';
import { coverage, type Span } from '../../../text/span';
import type { Piece } from '../pieces';
import { excerpt, joinWordings, say } from '../wording';
import type { GateCheck } from './check';

const MARK = /( ?)\[(\d{1,3}(?:[,，] ?\d{1,3}){0,20})\](?!\([^\s)]*[./#])/g;
const MAX_NAMED = 8;

/** The ranges that take from a piece every mark, or number within a mark, that no source answers to. */
function danglingIn({ text }: Piece, numbers: Set<number>): (Span & { mark: string })[] {
  if (!text.includes('[')) return [];
  const inCode = coverage(text.length, inlineCodeIn(text));
  return [...text.matchAll(MARK)].flatMap(({ 0: whole, 1: space = '', 2: list = '', index }) => {
    const entries = [...list.matchAll(/\d+/g)];
    const dangling = entries.filter(([number]) => !numbers.has(Number(number)));
    if (inCode[index + space.length] || !dangling.length) return [];
    const end = index + whole.length;
    if (dangling.length === entries.length) {
      const spaceStays = /[[\w]/.test(text[end] ?? '');
      return { mark: whole.trim(), start: spaceStays ? index + space.length : index, end };
    }
    const offset = index + space.length + 1;
    const firstGood = entries.findIndex((entry) => !dangling.includes(entry));
    const endOf = (at: number) => (entries[at]?.index ?? 0) + (entries[at]?.[0].length ?? 0);
    return dangling.map((entry) => {
      const at = entries.indexOf(entry);
      const [from, to] = at < firstGood ? [entry.index, entries[at + 1]?.index ?? 0] : [endOf(at - 1), endOf(at)];
      return { mark: `[${entry[0]}]`, start: offset + from, end: offset + to };
    });
  });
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
    const count = removals.filter(({ rule }) => rule === 'citation').length;
    const summary = unsupported.length
      ? say('figures-unsupported', { figures: unsupported.slice(0, MAX_NAMED).join('; ') })
      : say(!found.length ? 'no-figures' : sources ? 'figures-checked' : 'figures-unchecked', { count: found.length });
    const detail = joinWordings(count ? [summary, say('citations-removed', { count })] : [summary]);
    return { status: unsupported.length ? 'warn' : count ? 'fixed' : 'pass', detail };
  },
};
