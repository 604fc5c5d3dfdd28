import { matchesOf, type Span, spansOf } from '../span';

const AT_LINE_START =
  /^[ \t>#*•-]{0,12}\(?\d{1,2}(?:[.、](?!\d)|\)(?! ?\d{4}))|^#{1,6} \d{1,2}(?:\.\d{1,2}){1,3} |(?<=[:;。.] ?)\(\d\)/gm;
const WITHIN_A_LINE = /(?<=[\s:;。，(*])(\d{1,2})(?:[.、](?!\d)|\))/g;
const BEGINS_A_LIST = /(?:^|[\n:;。.!?(])[ *]*$/;

/** The numbers of a list's items in folded text. Within a line they are known by counting up from 1. */
export function listNumbersIn(folded: string): Span[] {
  const spans = spansOf(folded, AT_LINE_START);
  let next = /^\W{0,4}1[.、)]/.test(folded) ? 2 : 0;
  for (const { 0: found, 1: number, index } of matchesOf(folded, WITHIN_A_LINE)) {
    const before = folded.slice(Math.max(0, index - 6), index);
    const begins = number === '1' && BEGINS_A_LIST.test(before) && !/one \($/.test(before);
    const more = /^[ *]*\p{L}/u.test(folded.slice(index + found.length, index + found.length + 6));
    if (!more || !(begins || Number(number) === next)) continue;
    spans.push({ start: index, end: index + found.length });
    next = Number(number) + 1;
  }
  return spans;
}
