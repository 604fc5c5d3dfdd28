import { joinLines } from '../lines';
import { type Box, type Fragment, linesOf, middleOf } from './fragment';

/** A place on a form to write in, choose from or tick. */
export interface Field extends Box {
  value: string;
  /** What its maker wrote to describe it. */
  description?: string;
  /** A program's guess at a description, used only where the page prints no label. */
  hint?: string;
  /** Set on a tick box or a radio button. */
  ticked?: boolean;
  /** The code that a tick stands for, which is often its caption. */
  option?: string;
}

export const hasWord = (text: string) => /\p{L}{2}|\p{sc=Han}/u.test(text);

export const onRowOf = (box: Box, fragment: Fragment) =>
  middleOf(fragment) > box.top - 0.25 * fragment.size && middleOf(fragment) < box.bottom + 0.25 * fragment.size;

export const shareRow = (a: Box, b: Box) =>
  Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 0.5 * Math.min(a.bottom - a.top, b.bottom - b.top);

/** A label's words, without the dots, arrows and stars that lead to its field. */
export const labelText = (fragments: Fragment[]) =>
  joinLines(linesOf(fragments).map(({ text }) => text))
    .replace(/(?: ?[.…_]){3,}| … |[►▶]/g, ' ')
    .replace(/ +/g, ' ')
    .replace(/^[*\s]+|[*:：…\s]+$/g, '');

/** The words on a fragment's line that follow on from it in one direction, up to a wide gap or `limit`. */
export function phraseFrom(
  first: Fragment,
  all: Fragment[],
  direction: 1 | -1,
  limit = direction * Infinity,
): Fragment[] {
  const edge = (one: Fragment, side: number) => (side > 0 ? one.right : one.left);
  const beyond = all
    .filter(
      (one) =>
        Math.abs(one.y - first.y) < 0.4 * first.size &&
        direction * (one.left - first.left) > 0 &&
        direction * (limit - edge(one, -direction)) > 0,
    )
    .sort((a, b) => direction * (a.left - b.left));
  const phrase = [first];
  for (const next of beyond) {
    const gap = direction * (edge(next, -direction) - edge(phrase.at(-1) as Fragment, direction));
    // Leftward, a line number or a row of dots is not yet the label.
    const wanting = direction < 0 && !phrase.some(({ text }) => hasWord(text));
    if (gap > 1.1 * first.size && !wanting) break;
    phrase.push(next);
  }
  return direction > 0 ? phrase : phrase.reverse();
}
