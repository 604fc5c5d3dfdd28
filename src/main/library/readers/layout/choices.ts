import { widthOf } from '../lines';
import { type Field, hasWord, labelText, onRowOf, phraseFrom, shareRow } from './field';
import { type Fragment, holds, least, middleOf, most, usualSize } from './fragment';

const SHORT_CAPTION = 40;
const ASKS = /[?？:：]$/;
const signOf = ({ ticked }: Field) => (ticked ? '☑' : '☐');

/** Parts a question from a first answer that was printed in one run with it. */
function partedAfterQuestion(fragment: Fragment): Fragment[] {
  const { text, left, right } = fragment;
  const [, question, answer] = text.match(/^(.*(?:[?:](?= )|[？：])) ?(.+)$/) ?? [];
  if (!question || !answer || widthOf(answer) > SHORT_CAPTION) return [fragment];
  const xOf = (width: number) => left + ((right - left) * width) / widthOf(text);
  return [
    { ...fragment, text: question, right: xOf(widthOf(question)) },
    { ...fragment, text: answer, left: xOf(widthOf(text) - widthOf(answer)) },
  ];
}

/** The words that head each box's column, where a list of questions prints its answers only once. */
function columnHeads(row: Field[], fragments: Fragment[]): Fragment[][] | undefined {
  const heads = row.flatMap((box) => {
    const over = fragments.filter((one) => one.y < box.top + 1 && one.left < box.right && one.right > box.left);
    return over.toSorted((a, b) => b.y - a.y).slice(0, 1);
  });
  const fit = (one: Fragment) => widthOf(one.text) <= SHORT_CAPTION && Math.abs(one.y - (heads[0]?.y ?? 0)) < one.size;
  return new Set(heads).size === row.length && heads.every(fit) ? heads.map((one) => [one]) : undefined;
}

/**
 * Puts each tick box before its caption, whichever side it is printed on, so that `No ☑ Yes ☐` cannot be misread.
 * Boxes in a row become one field, such as `☑ No ☐ Yes`, which then finds its question like any other.
 */
export function withChoices(given: Fragment[], all: Field[]): { fragments: Fragment[]; fields: Field[] } {
  const boxes = all.filter(({ ticked }) => ticked !== undefined).sort((a, b) => a.left - b.left);
  const fields = all.filter(({ ticked }) => ticked === undefined);
  const size = usualSize(given) || 10;
  // The box may be printed as a character under the field.
  let fragments = given
    .filter((one) => one.text.length > 1 || !boxes.some((box) => holds(box, (one.left + one.right) / 2, middleOf(one))))
    .flatMap((one) =>
      boxes.some((box) => onRowOf(box, one) && Math.abs(box.left - one.right) < 2.2 * one.size)
        ? partedAfterQuestion(one)
        : one,
    );

  function captionOf(box: Field, side: 1 | -1) {
    const gapTo = (one: Fragment) => (side > 0 ? one.left - box.right : box.left - one.right);
    const others = all.filter((other) => other !== box && shareRow(other, box) && side * (other.left - box.left) > 0);
    const wall = side > 0 ? least(others.map(({ left }) => left)) : most(others.map(({ right }) => right));
    const near = fragments.filter(
      (one) => onRowOf(box, one) && gapTo(one) > -0.5 * one.size && side * (wall - (one.left + one.right) / 2) > 0,
    );
    const [first] = near
      .filter((one) => gapTo(one) < 2.2 * one.size)
      .sort((a, b) => gapTo(a) - gapTo(b) + 0.2 * (a.y - b.y));
    if (!first) return { words: [], cost: 1000 };
    const phrase = phraseFrom(first, near, side);
    const words =
      side > 0 ? phrase : phrase.slice(phrase.slice(0, -1).findLastIndex(({ text }) => ASKS.test(text)) + 1);
    const text = labelText(words).toLowerCase();
    const named =
      text === box.option?.trim().toLowerCase() &&
      (text !== 'yes' || others.length === 0 || boxes.some(({ option }) => option === 'No'));
    return {
      words,
      cost:
        gapTo(first) / first.size +
        (ASKS.test(words.at(-1)?.text ?? '') ? 3 : 0) +
        (side < 0 ? 0.3 : 0) -
        (named ? 2 : 0),
    };
  }

  const rows: Field[][] = [];
  for (const box of boxes) {
    const row = rows.find((members) => {
      const last = members.at(-1) as Field;
      const between = fragments
        .filter((one) => onRowOf(box, one) && one.left > last.left && one.right < box.right)
        .map(({ text }) => text)
        .join(' ');
      return (
        shareRow(last, box) &&
        box.left - last.right < 16 * size &&
        widthOf(between) <= SHORT_CAPTION &&
        !/[?？:：]/.test(between) &&
        !fields.some((field) => shareRow(field, box) && field.left > last.left && field.left < box.left)
      );
    });
    if (row) row.push(box);
    else rows.push([box]);
  }

  const headings = new Set<Fragment>();
  for (const row of rows) {
    const [left = [], right = []] = ([-1, 1] as const).map((side) => row.map((box) => captionOf(box, side)));
    const cost = (captions: typeof left) => captions.reduce((sum, caption) => sum + caption.cost, 0);
    const beside = (cost(left) < cost(right) ? left : right).map(({ words }) => words);
    const [first] = row as [Field];
    const followsQuestion =
      fragments.some((one) => onRowOf(first, one) && one.right < first.left && hasWord(one.text)) &&
      !all.some((other) => shareRow(other, first) && other.left < first.left);
    const uncaptioned = row.length > 1 && beside.filter((words) => words.length).length < 2;
    const heads = uncaptioned && followsQuestion ? columnHeads(row, fragments) : undefined;
    for (const head of heads?.flat() ?? []) headings.add(head);
    const captions = heads ?? beside;
    const used = new Set(heads ? [] : beside.flat());
    fragments = fragments.filter((one) => !used.has(one));
    const ticked = row.find((box) => box.ticked) ?? first;
    const extent = (parts: { left: number; right: number }[]) => ({
      left: least(parts.map((one) => one.left)),
      right: most(parts.map((one) => one.right)),
    });
    const texts = row.map((box, index) => `${signOf(box)} ${labelText(captions[index] ?? [])}`.trim());
    if (row.length > 1 && captions.every((words) => words.length && widthOf(labelText(words)) <= SHORT_CAPTION)) {
      // One box's description names its own answer, so it describes the row only by the question in it.
      const description =
        ticked.description?.match(/^.*[?？]/s)?.[0] ??
        (row.every((box) => box.description === ticked.description) ? ticked.description : undefined);
      fields.push({
        ...ticked,
        ...extent([...row, ...used]),
        ticked: undefined,
        description,
        hint: undefined,
        value: texts.join(' '),
      });
    } else
      row.forEach((box, index) => {
        const [words = [], text = ''] = [captions[index], texts[index]];
        if (words[0]) fragments.push({ ...words[0], ...extent([box, ...words]), text });
        else if (box.ticked || box.description) fields.push({ ...box, ticked: undefined, value: text });
      });
  }
  return { fragments: fragments.filter((one) => !headings.has(one)), fields };
}
