import { grouped } from '../grouped';
import { widthOf } from '../lines';
import type { Row } from '../row';
import { columnsOf, overlaps } from './aligned-tables';
import { cellText, type Fragment, isAddress, least, most, type Rule, usualSize } from './fragment';

/** A cell that a PDF declares, by the tags of the text in it. */
export interface TaggedCell {
  tags: number[];
  heads: boolean;
}

/** Replaces the text of each declared table by one fragment that holds its rows. Empty cells are not declared, so columns are found by position. */
export function withTaggedTables(fragments: Fragment[], rules: Rule[], tables: TaggedCell[][][] = []): Fragment[] {
  let rest = fragments;
  for (const table of tables) {
    const byTag = grouped(
      rest.filter(({ rows }) => !rows),
      ({ tag }) => tag,
    );
    const lines = table
      .map((row) => ({
        cells: row
          .map(({ tags, heads }) => ({ heads, words: tags.flatMap((tag) => byTag.get(tag) ?? []) }))
          .filter(({ words }) => words.length)
          .map((cell) => ({
            ...cell,
            text: cellText(cell.words),
            left: least(cell.words.map(({ left }) => left)),
            right: most(cell.words.map(({ right }) => right)),
          })),
      }))
      .filter(({ cells }) => cells.length);
    const cells = lines.flatMap((line) => line.cells);
    // A browser leaves out of the structure what its style sheet adds, such as a link's address.
    const declared = new Set(cells.flatMap(({ words }) => words));
    for (const stray of rest.filter((one) => !one.rows && !declared.has(one))) {
      const follows = (word: Fragment) =>
        stray.y - word.y > -1 && stray.y - word.y < (isAddress(stray.text) ? 1.8 : 0.1) * word.size;
      const cell = cells.findLast(
        (one) => stray.left > one.left - 1 && stray.left < one.right + stray.size && one.words.some(follows),
      );
      cell?.words.push(stray);
      if (cell) cell.text = cellText(cell.words);
    }
    const columns = columnsOf(lines);
    if (columns.length < 2 || cells.some(({ text }) => widthOf(text) > 1500)) continue;
    const rows = lines.map((line): Row => {
      const [texts, spanned] = [columns.map(() => ''), [] as number[]];
      for (const cell of line.cells)
        columns.forEach((column, index) => {
          if (!overlaps(column, cell)) return;
          if (columns[index - 1] && overlaps(columns[index - 1] as typeof column, cell)) spanned.push(index);
          texts[index] = `${texts[index]} ${cell.text}`.trim();
        });
      return {
        cells: texts,
        spanned: spanned.filter((index) => texts[index] === texts[index - 1]),
        marked: line.cells.every(({ heads, words }) => heads || words.every(({ bold }) => bold)),
      };
    });
    // A merged cell is declared only in its first row. The lines between the other rows stop short of it.
    const tops = lines.map((line) => least(line.cells.flatMap(({ words }) => words.map(({ y }) => y))));
    rows.forEach((row, index) => {
      const between = rules.filter(
        ({ vertical, at }) => !vertical && at > (tops[index - 1] ?? Infinity) && at < (tops[index] ?? 0),
      );
      const ruled = columns.findIndex(({ left, right }) => between.some(({ from, to }) => from < right && to > left));
      for (let column = 0; column < ruled; column++) row.cells[column] ||= rows[index - 1]?.cells[column] ?? '';
    });
    const inside = new Set(cells.flatMap(({ words }) => words));
    const words = [...inside];
    rest = [
      ...rest.filter((one) => !inside.has(one)),
      {
        text: '',
        left: columns[0]?.left ?? 0,
        right: columns.at(-1)?.right ?? 0,
        y: least(words.map(({ y }) => y)),
        size: usualSize(words),
        rows,
      },
    ];
  }
  return rest;
}
