import { splitSentences } from '../../text/sentences';

/** A sentence, a table row, or a rule with its list of conditions; offsets are into its passage. */
export interface Line {
  text: string;
  start: number;
  end: number;
}

const LIST_ITEM =
  /^\s*(?:[-*•·–]\s|\(?(?:\d{1,2}|[a-z]|[ivx]{1,4})[.)、）]\s?(?!\d)|[（(][一二三四五六七八九十\d]+[)）]|[一二三四五六七八九十]+、)/;
const TABLE_ROW = /: .* \| .*: /;
const MAX_RULE_CHARACTERS = 700;

export function linesOf(passage: string): Line[] {
  const lines: Line[] = [];
  let ruleIsOpen = false;
  for (const { 0: text, index } of passage.matchAll(/[^\n]+/g)) {
    const last = lines.at(-1);
    const end = index + text.length;
    const continues: boolean = /[:：]$/.test(last?.text ?? '') || (ruleIsOpen && LIST_ITEM.test(text));
    ruleIsOpen = continues && last !== undefined && end - last.start <= MAX_RULE_CHARACTERS;
    if (last && ruleIsOpen) Object.assign(last, { end, text: passage.slice(last.start, end) });
    else if (TABLE_ROW.test(text)) lines.push({ text, start: index, end });
    else
      for (const sentence of splitSentences(text))
        lines.push({ text: sentence.text, start: index + sentence.start, end: index + sentence.end });
  }
  return lines;
}
