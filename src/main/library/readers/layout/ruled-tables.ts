import { grouped } from '../grouped';
import { widthOf, withLabel } from '../lines';
import type { Row } from '../row';
import { figureShape } from '../table-header';
import { hasWord } from './field';
import { cellText, type Fragment, least, linesOf, middleOf, most, type Rule, usualSize } from './fragment';
import { impliedRules } from './implied-rules';

/** More than this is a drawing or a map. */
const MOST_RULES = 1500;

/** Joins the short strokes that programs draw a border with. */
function joined(rules: Rule[], slack: number): Rule[] {
  const whole: Rule[] = [];
  for (const vertical of [false, true]) {
    const tracks: Rule[][] = [];
    for (const rule of rules.filter((one) => one.vertical === vertical).sort((a, b) => a.at - b.at)) {
      const track = tracks.at(-1);
      if (track?.[0] && rule.at - track[0].at <= slack) track.push({ ...rule, at: track[0].at });
      else tracks.push([{ ...rule }]);
    }
    for (const rule of tracks.flatMap((track) => track.sort((a, b) => a.from - b.from))) {
      const last = whole.at(-1);
      if (last?.vertical === vertical && last.at === rule.at && rule.from <= last.to + slack)
        last.to = Math.max(last.to, rule.to);
      else whole.push(rule);
    }
  }
  return whole.filter(({ from, to }) => to - from > 2 * slack);
}

/** The sets of rules that touch each other. */
function framesOf(rules: Rule[], slack: number): Rule[][] {
  const reaches = (rule: Rule, other: Rule) => other.at >= rule.from - slack && other.at <= rule.to + slack;
  const free = new Set(rules);
  const frames: Rule[][] = [];
  for (const first of free) {
    const frame = [first];
    free.delete(first);
    for (const rule of frame) {
      for (const other of free) {
        if (rule.vertical !== other.vertical && reaches(rule, other) && reaches(other, rule) && free.delete(other))
          frame.push(other);
      }
    }
    if (frame.length > 3) frames.push(frame);
  }
  return frames;
}

/** Where a frame's columns or rows part: at its rules, and where the rules across them end. */
function edgesOf(frame: Rule[], vertical: boolean, slack: number): number[] {
  const edges = [...new Set(frame.filter((rule) => rule.vertical === vertical).map(({ at }) => at))];
  const ends = frame.filter((rule) => rule.vertical !== vertical).flatMap(({ from, to }) => [from, to]);
  for (const end of vertical ? [least(ends), most(ends)] : ends) {
    if (edges.every((edge) => Math.abs(edge - end) > 2.5 * slack)) edges.push(end);
  }
  return edges.sort((a, b) => a - b);
}

/** Parts a fragment that runs across a border, at the spaces in it. */
function partedAt(borders: number[], fragment: Fragment): Fragment[] {
  const { text, left, right, size } = fragment;
  if (/^[☐☑]/.test(text) || !borders.some((x) => x > left + size && x < right - size)) return [fragment];
  const xOf = (index: number) => left + ((right - left) * widthOf(text.slice(0, index))) / widthOf(text);
  return [...text.matchAll(/\S+\s*/g)].map(({ 0: word, index }) => ({
    ...fragment,
    text: word,
    left: xOf(index),
    right: xOf(index + word.trim().length),
  }));
}

const slotOf = (edges: number[], at: number) =>
  Math.min(
    edges.length - 2,
    Math.max(
      0,
      edges.findLastIndex((edge) => edge <= at),
    ),
  );

/** Some tables rule only every few rows: within a band, each line with a name and a figure of its own starts a row. */
function unruledEdges(band: Fragment[], xs: number[]): number[] {
  const columns = grouped(band, ({ left, right }) => slotOf(xs, (left + right) / 2));
  const [names = [], ...others] = [...columns].sort(([a], [b]) => a - b).map(([, fragments]) => linesOf(fragments));
  const whole = (text: string) => figureShape(text) && !/[.,]$|^[.,]|,\d{1,2}$/.test(text);
  const figures = others.filter((lines) => lines.every(({ text }) => whole(text) || /^[-–—]$/.test(text))).flat();
  const starts = names.filter(({ y, size }) => figures.some((figure) => Math.abs(figure.y - y) < 0.3 * size));
  return starts.slice(1).map(({ y, size }) => y - 0.8 * size);
}

/** A form's box holds its label in small print, over the answer. */
function boxText(cell: Fragment[]): string {
  const lines = linesOf(cell);
  const answer = lines.findIndex(({ size }) => size > 1.15 * (lines[0]?.size ?? 0));
  const label = answer === 1 || answer === 2 ? cellText(lines.slice(0, answer)) : '';
  return hasWord(label) && !/[.。]$/.test(label) ? withLabel(label, cellText(lines.slice(answer))) : cellText(cell);
}

function rowsIn(frame: Rule[], xs: number[], ruledYs: number[], inside: Fragment[], answers: Fragment[]): Row[] {
  const isRuled = (vertical: boolean, at: number, along: number) =>
    frame.some((rule) => rule.vertical === vertical && rule.at === at && rule.from <= along && rule.to >= along);
  const words = inside.flatMap((one) =>
    partedAt(
      xs.filter((x) => one.text.includes(' ') && x > one.left && x < one.right && isRuled(true, x, middleOf(one))),
      one,
    ),
  );
  const bands = [...grouped(words, (one) => slotOf(ruledYs, middleOf(one))).values()];
  const ys = [...ruledYs, ...bands.flatMap((band) => unruledEdges(band, xs))].sort((a, b) => a - b);
  const centre = (edges: number[], slot: number) => ((edges[slot] ?? 0) + (edges[slot + 1] ?? 0)) / 2;

  // Slots with no rule between them share one list of fragments: they are one merged cell.
  const grid: Fragment[][][] = [];
  ys.slice(0, -1).forEach((y, row) => {
    const starts = xs
      .slice(0, -1)
      .flatMap((x, column) => (column === 0 || isRuled(true, x, centre(ys, row)) ? column : []));
    const over = grid.at(-1) ?? [];
    grid.push(
      starts.flatMap((start, index) => {
        const width = (starts[index + 1] ?? xs.length - 1) - start;
        const above = over[start];
        const sameSpan = above && over.indexOf(above) === start && over.lastIndexOf(above) === start + width - 1;
        const open = ruledYs.includes(y) && !isRuled(false, y, centre(xs, start));
        return Array<Fragment[]>(width).fill(sameSpan && open ? above : []);
      }),
    );
  });
  for (const word of words) grid[slotOf(ys, middleOf(word))]?.[slotOf(xs, (word.left + word.right) / 2)]?.push(word);
  const texts = new Map([...new Set(grid.flat())].map((cell) => [cell, boxText(cell)]));
  const answered = grouped(
    answers.toSorted((a, b) => a.y - b.y),
    (one) => slotOf(ys, middleOf(one)),
  );
  return grid.flatMap((cells, row) => {
    const isNew = (cell: Fragment[], column: number) => cell.length > 0 && cell !== grid[row - 1]?.[column];
    const own = {
      // A form's tall box is no label of the boxes beside it.
      cells: cells.map((cell, column) => (answers.length && !isNew(cell, column) ? '' : (texts.get(cell) ?? ''))),
      spanned: cells.flatMap((cell, column) => (cell === cells[column - 1] ? column : [])),
      marked: cells.flat().every(({ bold }) => bold),
    };
    return [...(cells.some(isNew) ? [own] : []), ...(answered.get(row) ?? []).flatMap(({ rows = [] }) => rows)];
  });
}

/** Replaces the text inside each ruled table by one fragment that holds its rows. */
export function withRuledTables(fragments: Fragment[], drawn: Rule[], { implied = false } = {}): Fragment[] {
  const size = usualSize(fragments);
  const slack = Math.max(2, 0.3 * size);
  let rules = joined(drawn, slack);
  if (implied && rules.length <= MOST_RULES) {
    const added = impliedRules(fragments, rules, size);
    rules = added.length ? joined([...rules.filter(({ vertical }) => !vertical), ...added], slack) : [];
  }
  let rest = fragments;
  for (const frame of rules.length > MOST_RULES ? [] : framesOf(rules, slack)) {
    const [xs, ys] = [edgesOf(frame, true, slack), edgesOf(frame, false, slack)];
    const [left, right, top, bottom] = [least(xs), most(xs), least(ys), most(ys)];
    const inside = new Set(
      rest.filter(
        (one) =>
          (!one.rows || one.rows[0]?.answer) &&
          one.left >= left - size &&
          one.right <= right + size &&
          middleOf(one) > top &&
          middleOf(one) < bottom,
      ),
    );
    if (xs.length < 3 || xs.length * ys.length > 20_000) continue;
    const rows = rowsIn(
      frame,
      xs,
      ys,
      [...inside].filter(({ rows }) => !rows),
      [...inside].filter(({ rows }) => rows),
    );
    const filled = rows.map(({ cells, spanned }) => cells.filter((cell, column) => cell && !spanned?.includes(column)));
    const framesProse = filled.some((cells) => cells.filter((cell) => widthOf(cell) > 1200).length > 1);
    if (framesProse || !filled.some((cells) => cells.length > 1)) continue;
    const ocr = [...inside].some((one) => one.ocr);
    rest = [...rest.filter((one) => !inside.has(one)), { text: '', left, right, y: top + size, size, rows, ocr }];
  }
  return rest;
}
