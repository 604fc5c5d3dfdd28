import { joinStruck } from '../../text/struck';

const WIDE = '\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\u3000-\\u303f\\uff00-\\uffef';
const wide = new RegExp(`[${WIDE}]`, 'gu');
export const CHINESE_SEAM = new RegExp(`(?<=[${WIDE}])\\n(?=[${WIDE}])`, 'gu');
const endsWide = new RegExp(`[${WIDE}]$`, 'u');
const startsWide = new RegExp(`^[${WIDE}]`, 'u');

/** A Chinese character says about as much, and takes as much room, as two Latin letters. */
export const widthOf = (text: string) => text.length + (text.match(wide)?.length ?? 0);

export const endsSentence = (text: string) => /[.!?。！？…]["'”’)）」]*$/.test(text.slice(-6));

/** The marker that opens a list item, such as `•`, `2.`, `(b)` or `（三）`. */
export const LIST_MARKER =
  /^(?:[-*+–—]\s+|[•·●○◦▪■□☐☑☒◆◇►▶➢✓√※]\s*|\d{1,2}[.)]\s+|\d{1,2}[.)）、．](?=\p{sc=Han})|\d{1,2}[）、]\s*|[(（](?:\d{1,2}|[a-z]|[ivx]{1,4}|[一二三四五六七八九十]{1,3})[)）]\s*|(?:[a-z]|[ivx]{2,4})[.)]\s+|[①-⑳]\s*)(?=\S)/u;

/** One space between words, and none of the invisible characters that break a search or cut text short in SQLite. */
export function tidy(text: string): string {
  return joinStruck(
    text
      .replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, '\n')
      .replace(/(?![\n\t])[\p{Cc}\p{Cs}\u00ad\u200b\u2060\ufeff\ufffe\uffff\u202a-\u202e]/gu, '')
      .replace(/[\ufb00-\ufb06\u2f00-\u2fd5\uf900-\ufad9]/g, (lookalike) => lookalike.normalize('NFKC'))
      .replace(/[^\S\n]+/g, ' ')
      .replace(/ ?\n\s*/g, '\n')
      .trim(),
  );
}

/** Lines that were broken only to fit, as one. */
export function joinLines(lines: string[]): string {
  return joinStruck(
    lines
      .map((line, index) => {
        const next = lines[index + 1];
        if (next === undefined) return line;
        const end = line.slice(-2);
        return endsWide.test(end) || startsWide.test(next) || /[\p{L}\d]-$/u.test(end) ? line : `${line} `;
      })
      .join(''),
  );
}

export const onOneLine = (text: string) => joinLines(tidy(text).split('\n'));

export const withLabel = (label: string, value: string) => `${label}${/[:：?？]$/.test(label) ? '' : ':'} ${value}`;
