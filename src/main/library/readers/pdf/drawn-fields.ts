import { type Field, hasWord } from '../layout/field';
import { type Box, type Fragment, holds, linesOf, middleOf, overlap, type Rule, usualSize } from '../layout/fragment';
import { widthOf } from '../lines';
import { isSquarish, MOST_MARKS, sidesOf } from './drawn-marks';
import { fillsItsBox } from './outlines';
import type { Painting, Shape } from './painting';

const TICK = /^[xX×✓✔√✗✘☓●■•]$/;
const LONGEST_LABEL = 50;
const LEAST_COMB = 4;

const same = (a: Box, b: Box) => Math.abs(a.left - b.left) + Math.abs(a.top - b.top) + Math.abs(a.right - b.right) < 3;
const isDark = ({ fill = '' }: Shape) => /^#[0-9a-c]/.test(fill);
const distinct = <One extends Box>(all: One[]) =>
  (all.length > MOST_MARKS ? [] : all).filter((box, index) => all.findIndex((one) => same(one, box)) === index);
const within = (box: Box, fragments: Fragment[]) =>
  fragments.filter(
    (one) => holds(box, (one.left + one.right) / 2, middleOf(one)) && one.right - one.left < box.right - box.left + 2,
  );

/** A field, and the text that leaves the page to become its value. */
interface Found {
  field: Field;
  words: Fragment[];
}

const found = ({ left, top, right, bottom }: Box, words: Fragment[], value: string, ticked?: boolean): Found => ({
  field: { left, top, right, bottom, value, ticked },
  words,
});
const lineIn = (words: Fragment[]) => linesOf(words)[0]?.text ?? '';

/** Boxes that touch side by side, as strips. One that also touches another row is part of a table. */
function stripsOf(boxes: Shape[]): Shape[][] {
  const touch = (a: Box, b: Box) => a !== b && overlap(a, b, 1.5) && !holds(a, b.left, b.top, -1);
  const strips: Shape[][] = [];
  for (const box of boxes.toSorted((a, b) => a.left - b.left)) {
    const strip = strips.find((one) => one.some((other) => Math.abs(other.top - box.top) < 2 && touch(box, other)));
    if (strip) strip.push(box);
    else strips.push([box]);
  }
  return strips.filter((strip) =>
    strip.every((box) => boxes.every((other) => strip.includes(other) || !touch(box, other))),
  );
}

function tickBox(box: Shape, all: Shape[], fragments: Fragment[], { shapes, pictures }: Painting): Found[] {
  const inside = within(box, fragments);
  if (inside.some(({ text }) => !TICK.test(text))) return [];
  const side = box.bottom - box.top;
  const lies = (mark: Box) => overlap(mark, box, -0.25 * side) && Math.max(...sidesOf(mark)) < 3 * side;
  const isTick = (mark: Box) => lies(mark) && !same(mark, box) && !holds(mark, box.left, box.top, 0.5);
  const marked =
    inside.length > 0 ||
    shapes.some((mark) => isTick(mark) || (mark.points.length < 4 && lies(mark))) ||
    pictures.some(isTick);
  // A box that is filled in has an empty one like it, as the key to a chart has not.
  const isEmptyTwin = (other: Shape) =>
    other.stroked && !other.fill?.match(/^#(?!ffffff)/) && Math.abs(other.bottom - other.top - side) < 1;
  // A browser draws a ticked box without a border, as a coloured tile with a stroke on it.
  const isTile = fillsItsBox(box) && shapes.some((mark) => mark.stroked && mark.points.length === 3 && isTick(mark));
  const isBox = box.stroked ? !isDark(box) || all.some(isEmptyTwin) : isTile;
  return isBox ? [found(box, inside, '', marked || isDark(box))] : [];
}

/** Tick boxes, boxes that hold one line under or over a label, and combs that hold a letter in each box. */
function boxed(fragments: Fragment[], painting: Painting, live: Field[]): Found[] {
  const size = usualSize(fragments);
  const candidates = painting.shapes.filter(
    (shape) =>
      !shape.note &&
      (shape.rectangular || (shape.curved && shape.points.length > 4)) &&
      shape.bottom - shape.top > 0.6 * size &&
      shape.bottom - shape.top < 2.8 * size &&
      !live.some((field) => overlap(field, shape)),
  );
  const outlined = distinct(candidates.filter(({ stroked }) => stroked));
  const shaded = distinct(candidates.filter(({ stroked, fill }) => !stroked && fill !== '#ffffff')).filter(
    (box) => !outlined.some((other) => overlap(other, box)),
  );
  const strips = [...stripsOf(outlined), ...stripsOf(shaded).filter((strip) => strip.length === 1)];
  const isSmall = (box: Box) => isSquarish(box, 0, 1.8 * size);
  const wide = strips.flat().filter((box) => !isSmall(box));

  const hasLabel = ({ left, top, bottom }: Box, value?: Fragment) =>
    fragments.some(
      (one) =>
        Math.abs(one.left - left) < one.size &&
        ((one.y < top + 1 && top - one.y < one.size) ||
          // Print below is a label only in smaller type than the answer's.
          (one.y > bottom && one.y - bottom < 1.6 * one.size && one.size < 0.95 * (value?.size ?? Infinity))),
    );
  function textBox(box: Shape, strip: Shape[]): Found[] {
    const inside = within(box, fragments);
    const beside = wide.some((other) => other !== box && Math.abs(other.top - box.top) < 2);
    if (!beside || isDark(box) || linesOf(inside).length > 1) return [];
    return strip.every((one) => hasLabel(one, inside[0])) ? [found(box, inside, lineIn(inside))] : [];
  }

  return strips.flatMap((strip) => {
    const [first] = strip as [Shape];
    if (strip.length === 1 && isSmall(first)) return tickBox(first, outlined, fragments, painting);
    if (strip.length < LEAST_COMB || strip.some((box) => box.right - box.left > 2.4 * size))
      return strip.flatMap((box) => textBox(box, strip));
    const whole = { ...first, right: (strip.at(-1) as Shape).right };
    const letters = strip.map((box) => within(box, fragments));
    const words = within(whole, fragments);
    // Letters that fill their boxes stand close enough to be one fragment.
    const value = words.every(({ text }) => text.length === 1)
      ? letters.map((held) => lineIn(held) || ' ').join('')
      : lineIn(words).replace(/(?<=(?<!\S)\S) (?=\S(?!\S))/g, '');
    return found(whole, words, value.trim().replace(/ +/g, ' '));
  });
}

/** The level lines that touch no other, as a table's borders do, each with the one phrase that is written on it. */
function writtenLines(fragments: Fragment[], rules: Rule[]) {
  const boxOf = ({ vertical, at, from, to }: Rule): Box =>
    vertical ? { left: at, right: at, top: from, bottom: to } : { left: from, right: to, top: at, bottom: at };
  const lines = rules.length > MOST_MARKS ? [] : rules.map(boxOf);
  return lines.flatMap((line) => {
    if (line.right - line.left < 20 || lines.some((other) => other !== line && overlap(other, line, 1.5))) return [];
    const words = fragments.filter(
      ({ left, right, y, size }) =>
        left > line.left - 2 && right < line.right + size && line.top - y > -1 && line.top - y < 0.7 * size,
    );
    const [phrase, second] = linesOf(words).flatMap(({ cells }) => cells);
    // A line that is no longer than its words only underlines them.
    return phrase && !second && line.right - line.left > phrase.right - phrase.left + 1.5 * phrase.size
      ? { line, words, phrase }
      : [];
  });
}

/** The fields of a form that was printed or flattened, and the page's text without their values. */
export function drawnFields(given: Fragment[], painting: Painting, rules: Rule[], live: Field[]) {
  const all = boxed(given, painting, live);
  const inBoxes = new Set(all.flatMap(({ words }) => words));
  const print = given.filter((one) => !inBoxes.has(one));
  const blanks: Fragment[] = [];
  for (const { line, words, phrase } of writtenLines(print, rules)) {
    // A line that has a field on it only parts the form's rows.
    const written = { ...line, top: phrase.y - phrase.size };
    if ([...live, ...all.map(({ field }) => field)].some((field) => overlap(field, written, -2))) continue;
    const others = print.filter((one) => !words.includes(one) && hasWord(one.text));
    const before = others.find(
      ({ right, y, size }) =>
        Math.abs(line.left - right) < 1.2 * size && Math.abs(line.top - 0.2 * size - y) < 0.4 * size,
    );
    const label = others.find(
      ({ text, left, y, size }) =>
        size < 0.9 * phrase.size &&
        widthOf(text) < LONGEST_LABEL &&
        left > line.left - size &&
        left < line.right &&
        y > line.top &&
        y - line.top < 1.8 * size,
    );
    // In a sentence, a drawn line is the same blank as a row of underscores.
    if (before) blanks.push({ ...before, text: '___', left: line.left, right: line.right });
    else if (label) all.push(found(written, words, phrase.text));
  }
  const taken = new Set(all.flatMap(({ words }) => words));
  return {
    fields: all.map(({ field }) => field),
    fragments: [...given.filter((one) => !taken.has(one)), ...blanks],
  };
}
