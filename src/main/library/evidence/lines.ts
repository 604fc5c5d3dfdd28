import type { Hit } from '@shared/passage';
import { splitSentences } from '../../text/sentences';

/** A sentence, a table row, or a rule with its list of conditions; offsets are into its passage. */
export interface Line {
  text: string;
  start: number;
  end: number;
  /** A heading above it that the file did not mark as one. */
  under?: string;
}

const LIST_ITEM =
  /^\s*(?:[-*•·–]\s|\(?(?:\d{1,2}|[a-z]|[ivx]{1,4})[.)、）]\s?(?!\d)|[（(][一二三四五六七八九十\d]+[)）]|[一二三四五六七八九十]+、)/;
const TABLE_ROW = /: .* \| .*: /;
const BARE_HEADING = /^\p{L}[^\d.,:;!?。，：；！？|]{1,40}$/u;
const MAX_RULE_CHARACTERS = 700;

export function linesOf(passage: string): Line[] {
  const lines: Line[] = [];
  let ruleIsOpen = false;
  let under: string | undefined;
  for (const { 0: text, index } of passage.matchAll(/[^\n]+/g)) {
    const last = lines.at(-1);
    const end = index + text.length;
    const continues: boolean = /[:：]$/.test(last?.text ?? '') || (ruleIsOpen && LIST_ITEM.test(text));
    ruleIsOpen = continues && last !== undefined && end - last.start <= MAX_RULE_CHARACTERS;
    if (last && ruleIsOpen) Object.assign(last, { end, text: passage.slice(last.start, end) });
    else if (
      BARE_HEADING.test(text) &&
      /^\n\n?[^\n]{30}/.test(passage.slice(end)) &&
      /(^|\n\n)$/.test(passage.slice(0, index))
    )
      under = text;
    else if (TABLE_ROW.test(text)) lines.push({ text, start: index, end });
    else
      for (const sentence of splitSentences(text))
        lines.push({ text: sentence.text, start: index + sentence.start, end: index + sentence.end, under });
  }
  return lines;
}

export const isRow = (line: { text: string }) => TABLE_ROW.test(line.text);

/** A row's values, without their column headings. */
export const cellsOf = (row: { text: string }) =>
  row.text.split(' | ').map((cell) => cell.slice(cell.indexOf(': ') + 2));

/** What a passage is about: a row's first cell, or its nearest heading. */
export const subjectOf = (hit: Hit) => (isRow(hit) ? cellsOf(hit)[0] : hit.place.headings.at(-1)) ?? '';
