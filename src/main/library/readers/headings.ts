import { widthOf } from './lines';

const NUMERAL = '[一二三四五六七八九十百零〇\\d]{1,5}';
const BY_LEVEL = [
  new RegExp(
    `^第${NUMERAL}(章|编|編|篇|部分)(?![的中规規所])|^(Part|Chapter|Schedule|Appendix) [\\dA-Z]{1,4}\\b(?![;,)]| \\p{Ll})`,
    'u',
  ),
  new RegExp(`^第${NUMERAL}[节節](?![的中规規所])|^Division \\d+\\b(?! \\p{Ll})`, 'u'),
  /^[一二三四五六七八九十]{1,3}[、．]/,
];

/** The level of a short line that its number shows to be a heading, such as `第二章 申请` or `Part 3 Fees`. */
export function numberedHeadingLevel(line: string): number | undefined {
  if (widthOf(line) > (/ ?(--|[–—]) ?/.test(line) ? 100 : 64) || /[,;:.，；：。]$|[，；。]/.test(line))
    return undefined;
  const index = BY_LEVEL.findIndex((pattern) => pattern.test(line));
  return index < 0 ? undefined : index + 3;
}

/** Whether a line that stands out in its type is short and bare enough to be a heading, not a stressed statement. */
export const looksLikeHeading = (line: string) =>
  widthOf(line) <= 90 && !/[.,;:!。，；：！]$|[:：] ?\S*\d|[$¥£€] ?\d|\n/.test(line) && /\p{L}/u.test(line);
