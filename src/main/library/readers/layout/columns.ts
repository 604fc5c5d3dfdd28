import { grouped } from '../grouped';
import { widthOf } from '../lines';
import { figureShape } from '../table-header';
import { type Fragment, type Line, least, linesOf, median, most, usualSize } from './fragment';

const MOST_SPLITS = 6;

/** The left edges that many stretches of text share, other than the margin. */
function gutterCandidates(fragments: Fragment[], size: number): number[] {
  const margin = least(fragments.map(({ left }) => left));
  const edges = grouped(
    fragments.filter(({ left }) => left > margin + 6 * size),
    ({ left }) => Math.round(left / (size / 2)),
  );
  return [...edges.values()]
    .filter((shared) => shared.length > 1)
    .sort((a, b) => b.length - a.length)
    .slice(0, 12)
    .map((shared) => least(shared.map(({ left }) => left)));
}

/** The stretches down the page in which nothing crosses the gutter to the left of `x`. */
function clearStretches(fragments: Fragment[], x: number, size: number): Fragment[][] {
  const walls = fragments
    .filter(({ left, right }) => left < x - 0.25 * size && right > x - 0.7 * size)
    .map(({ y }) => y);
  const clear = fragments.filter(({ y }) => walls.every((wall) => Math.abs(wall - y) > 0.4 * size));
  return [...grouped(clear, ({ y }) => walls.filter((wall) => wall < y).length).values()];
}

const wordy = (lines: Line[], width: number) =>
  median(lines.map(({ cells }) => widthOf(cells[0]?.text ?? ''))) >= width &&
  lines.filter(({ cells }) => figureShape(cells[0]?.text ?? '')).length < lines.length / 3;

function isProse(lines: Line[]): boolean {
  const ends = lines.map(({ cells }) => cells[0]?.right ?? 0);
  const [left, right] = [least(lines.map((line) => line.left)), most(ends)];
  return (
    lines.length >= 5 &&
    wordy(lines, 24) &&
    ends.filter((end) => right - end < 0.15 * (right - left)).length > 0.55 * lines.length
  );
}

/** Columns are written one after the other and hold running text; a table is written row by row. */
function areColumns(stretch: Fragment[], x: number, size: number): boolean {
  const onRight = (fragment: Fragment) => fragment.left >= x - 0.25 * size;
  const [left, right] = [linesOf(stretch.filter((one) => !onRight(one))), linesOf(stretch.filter(onRight))];
  if (left.length < 2 || right.length < 2) return false;
  const overlap = Math.min(left.at(-1)?.y ?? 0, right.at(-1)?.y ?? 0) - Math.max(left[0]?.y ?? 0, right[0]?.y ?? 0);
  if (overlap < 0) return false;
  // A form may be set in two columns, each with its own questions and notes.
  const isForm = (lines: Line[]) =>
    lines.filter(({ rows }) => rows?.[0]?.answer).length > 2 && lines.filter(({ rows }) => !rows).length > 1;
  if (isForm(left) && isForm(right)) return true;
  const crossings = stretch.filter(
    (one, index) => index && !one.rows && onRight(one) !== onRight(stretch[index - 1] as Fragment),
  ).length;
  if (isProse(left) && isProse(right) && (crossings <= 6 || crossings > Math.min(left.length, right.length)))
    return true;
  const paired = left.filter(({ y }) => right.some((line) => Math.abs(line.y - y) < 0.2 * size)).length;
  const width = paired === left.length && paired === right.length ? 24 : 10;
  return crossings <= Math.min(4, Math.min(left.length, right.length) - 1) && wordy(left, width) && wordy(right, width);
}

/** A page's fragments, given in the order that they were drawn, as regions of one column each in reading order. */
export function regionsOf(fragments: Fragment[], splits = 0): Fragment[][] {
  const size = usualSize(fragments);
  if (fragments.length < 4 || splits >= MOST_SPLITS || !size) return fragments.length ? [fragments] : [];
  const best = gutterCandidates(fragments, size)
    .flatMap((x) => clearStretches(fragments, x, size).map((stretch) => ({ x, stretch })))
    .sort((a, b) => b.stretch.length - a.stretch.length)
    .find(({ x, stretch }) => areColumns(stretch, x, size));
  if (!best) return [fragments];
  const [within, top] = [new Set(best.stretch), least(best.stretch.map(({ y }) => y))];
  const order = (one: Fragment) => (within.has(one) ? (one.left < best.x - 0.25 * size ? 1 : 2) : one.y < top ? 0 : 3);
  return [0, 1, 2, 3].flatMap((part) =>
    regionsOf(
      fragments.filter((one) => order(one) === part),
      splits + 1,
    ),
  );
}
