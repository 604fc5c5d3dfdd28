import { matchesOf } from '../span';
import type { Reading } from './figure';
import { unitAfter, unitBefore } from './units';

const TOKEN = /(?<![a-z\d])[a-z\d]{1,24}(?:(?:-|(?<=\d)\.(?=\d))[a-z\d]{1,24}){0,6}/g;
const NUMBER_WITH_ENDING = /^[\d.-]+(?:k|mn?|bn?|s|x|st|nd|rd|th|ft|cm|mm|lbs?)?(?:$|-[a-z]{2})/;

function isCode(token: string, original: string): boolean {
  if (/^\d+(?:-\d+){2,}$|^\d+(?:\.\d+){2,}$/.test(token)) return true;
  const [, letters = '', hyphen] = token.match(/^([a-z-]*?)(-?)\d/) ?? [];
  if (!letters) return !NUMBER_WITH_ENDING.test(token) && !unitAfter(token.replace(/^[\d.-]+k?/, ''));
  // "I-765" is a code; "mid-2026", "under-18" and "IELTS7" hold plain numbers.
  const word = letters.length > 4 || (hyphen && letters.length > 1 && !/^[A-Z]+-/.test(original));
  return !word && !unitBefore(letters);
}

/** Reads codes that are more than a number: I-765, 47SP, 4.1.2, a telephone number. */
export function readCodes(folded: string, original: string, claim: (start: number, end: number) => boolean): Reading[] {
  const readings: Reading[] = [];
  for (const { 0: found, index: start } of matchesOf(folded, TOKEN)) {
    if (!/\d/.test(found)) continue;
    const token = found.replace(/(?:-[a-z]{3,})+$/, '');
    const end = start + token.length;
    if (!isCode(token, original.slice(start, end)) || !claim(start, end)) continue;
    const code = token.replaceAll('-', '').replace(/(?<=\d)s$/, '');
    readings.push({ kind: 'code', start, end, code, value: Number(token.replace(/\D/g, '')) });
  }
  return readings;
}
