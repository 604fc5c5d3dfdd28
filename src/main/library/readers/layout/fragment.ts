import { joinLines, LIST_MARKER, tidy } from '../lines';
import type { Row } from '../row';

/** A run of text on a page, from a PDF or from OCR. `y` is its baseline, and grows downward. */
export interface Fragment {
  text: string;
  left: number;
  right: number;
  y: number;
  size: number;
  bold?: boolean;
  /** It was read from a picture on a page that is otherwise typed. */
  ocr?: boolean;
  /** Its number in a tagged PDF's structure. */
  tag?: number;
  /** Set on a fragment that stands for a whole ruled table, so that the table takes its place in the reading order. */
  rows?: Row[];
}

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export const holds = (box: Box, x: number, y: number, slack = 0) =>
  x >= box.left - slack && x <= box.right + slack && y >= box.top - slack && y <= box.bottom + slack;

export const overlap = (a: Box, b: Box, slack = 0) =>
  a.left < b.right + slack && b.left < a.right + slack && a.top < b.bottom + slack && b.top < a.bottom + slack;

export const middleOf = ({ y, size }: Fragment) => y - 0.3 * size;

/** A drawn line: horizontal at `y = at`, or vertical at `x = at`. */
export interface Rule {
  vertical: boolean;
  at: number;
  from: number;
  to: number;
}

/** A row of text. Its `cells` are the stretches between wide gaps. */
export interface Line extends Fragment {
  cells: Fragment[];
}

/** What a page is made of, before the whole document shows which type is a heading's. */
export type Piece = { ocr?: boolean } & (
  | { rows: Row[] }
  | { text: string; size: number; bold: boolean; indent: number; runsOn: boolean }
);

export const least = (values: number[]) => values.reduce((a, b) => Math.min(a, b), Infinity);
export const most = (values: number[]) => values.reduce((a, b) => Math.max(a, b), -Infinity);
export const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;

/** The size that most of the characters have. */
export function usualSize(texts: { text: string; size: number }[]): number {
  const sorted = texts.toSorted((a, b) => a.size - b.size);
  let remaining = sorted.reduce((sum, { text }) => sum + text.length, 0) / 2;
  for (const { text, size } of sorted) {
    remaining -= text.length;
    if (remaining <= 0) return size;
  }
  return 0;
}

const isHan = (character = '') => /[\p{sc=Han}\u3000-\u303f\uff00-\uffef]/u.test(character);

function seam(before: Fragment, after: Fragment): string {
  // A raised footnote number must not become a figure's last digit.
  if (
    before.y - after.y > 0.2 * before.size &&
    after.size < 0.85 * before.size &&
    /^\d\d/.test(before.text.slice(-1) + after.text)
  )
    return '^';
  const gap = (after.left - before.right) / Math.max(before.size, after.size);
  return gap > (isHan(before.text.at(-1)) && isHan(after.text[0]) ? 0.8 : 0.13) ? ' ' : '';
}

/** Shortens the dots that lead to a page number, and closes up Chinese that was spaced out to fill its line. */
const tidyLine = (text: string) =>
  tidy(text)
    .replace(/ ?(?:[.·…] ?){7,}/g, ' … ')
    .replace(/ (?=[,;](?: |$))/g, '')
    .replace(/(?<!\p{sc=Han})\p{sc=Han}(?: \p{sc=Han}(?!\p{sc=Han}))+/gu, (spaced) => spaced.replaceAll(' ', ''));

export const isAddress = (text: string) =>
  /^[(]?[\w:.?&=#%-]*[/#=][\w:./?&=#%-]{5,}[).,]*$/.test(text) && /[a-z]{3}/.test(text);

function merged(fragments: Fragment[]): Fragment {
  // A link's address is printed smaller than the sentence around it.
  const words = fragments.filter(({ text }) => !isAddress(text));
  const size = usualSize(words.length ? words : fragments);
  return {
    text: tidyLine(
      fragments.map((one, index) => (index ? seam(fragments[index - 1] as Fragment, one) : '') + one.text).join(''),
    ),
    left: least(fragments.map(({ left }) => left)),
    right: most(fragments.map(({ right }) => right)),
    y: fragments.find((one) => one.size === size)?.y ?? 0,
    size,
    ocr: fragments.some(({ ocr }) => ocr),
    bold: fragments.every(({ bold, text }) => bold || !/\p{L}/u.test(text)) && fragments.some(({ bold }) => bold),
  };
}

export const isClauseNumber = (text: string) =>
  /^([\d一二三四五六七八九十]{1,2}(\.\d{1,2}){1,3}\.?|[一二三四五六七八九十]{1,3}、|第.{1,5}[章节節条條])$/.test(text);

/** A bullet, a clause number or a currency sign belongs with what follows, however wide the gap. */
const isLead = (text: string) =>
  /^[$¥£€]$/.test(text) || isClauseNumber(text) || `${text} x`.replace(LIST_MARKER, '') === 'x';

function lineOf(given: Fragment[]): Line {
  const groups: Fragment[][] = [];
  const kept: Fragment[] = [];
  for (const fragment of given.toSorted((a, b) => a.left - b.left)) {
    const last = kept.at(-1);
    const group = groups.at(-1);
    const leads = last && kept.length === 1 ? isLead(last.text.trim()) : /^[$¥£€]$/.test(last?.text ?? '');
    if (last && group && (leads || fragment.left - last.right < 1.1 * Math.max(last.size, fragment.size)))
      group.push(fragment);
    else groups.push([fragment]);
    kept.push(fragment);
  }
  return { ...merged(kept), cells: groups.map(merged), rows: given[0]?.rows };
}

export function linesOf(fragments: Fragment[]): Line[] {
  const rows: { anchor: Fragment; members: Fragment[] }[] = [];
  for (const fragment of fragments.toSorted((a, b) => a.y - b.y)) {
    const row = rows.at(-1);
    const [small, large] = [
      Math.min(row?.anchor.size ?? 0, fragment.size),
      Math.max(row?.anchor.size ?? 0, fragment.size),
    ];
    if (row && !row.anchor.rows && !fragment.rows && fragment.y - row.anchor.y < Math.min(0.47 * large, 0.75 * small)) {
      row.members.push(fragment);
      if (fragment.size > row.anchor.size) row.anchor = fragment;
    } else rows.push({ anchor: fragment, members: [fragment] });
  }
  return rows.map(({ members }) => lineOf(members));
}

/** The text of one cell. A figure that was wrapped to fit is joined again. */
export const cellText = (fragments: Fragment[]) =>
  joinLines(
    linesOf(fragments)
      .map(({ text }) => text)
      .join('\n')
      .replace(
        /(?<=^-?[\d,]*\d[,.]|^-?[\d,]*\d,\d{1,2})\n(?=[\d,.]+%?$)|(?<=^-?[\d,]*\d)\n(?=[,.]\d[\d,.]*%?$)|(?<=^-?[\d,]*\d\.\d)\n(?=\d%?$)/,
        '',
      )
      .split('\n'),
  );
