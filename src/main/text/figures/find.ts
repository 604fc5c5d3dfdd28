import { MARK_SHAPE } from '@shared/citations';
import { addressesIn } from '../enclosures';
import { fold } from '../normalise';
import { coverage, spansOf } from '../span';
import { readCodes } from './codes';
import { readDates } from './dates';
import type { FoundFigure, Reading } from './figure';
import { readFractions } from './fractions';
import { listNumbersIn } from './list-numbers';
import { readQuantities } from './quantities';
import { joinRanges } from './ranges';
import { readTimes } from './times';

export type { FoundFigure } from './figure';

/** A citation mark, a footnote's or a judgment's paragraph. */
const REFERENCE = new RegExp(String.raw`${MARK_SHAPE}|\[\^\d{1,3}\]`, 'g');
const LINK_TARGET = /\]\([^\s()]{1,2000}\)/g;

function allFigures(text: string): FoundFigure[] {
  const folded = fold(text);
  const notFigures = [REFERENCE, LINK_TARGET].flatMap((pattern) => spansOf(folded, pattern));
  const taken = coverage(text.length, [...notFigures, ...listNumbersIn(folded), ...addressesIn(text)]);
  function claim(start: number, end: number): boolean {
    if (taken.subarray(start, end).includes(1)) return false;
    taken.fill(1, start, end);
    return true;
  }
  const readings: Reading[] = [
    ...readDates(folded, text, claim),
    ...readTimes(folded, claim),
    ...readFractions(folded, claim),
    ...readCodes(folded, text, claim),
    ...joinRanges(
      folded,
      readQuantities(folded, (at) => !taken[at]),
    ),
  ];
  return readings
    .sort((a, b) => a.start - b.start)
    .map((found) => Object.assign(found, { text: text.slice(found.start, found.end) }));
}

/**
 * The amounts, percentages, dates, times, periods, ages, scores, codes and counts in a text, in order. List numbers,
 * citation marks and links hold none. With `loose`, it also gives turns of speech such as "a year" and 两个.
 */
export function findFigures(text: string, { loose = false } = {}): FoundFigure[] {
  return allFigures(text).filter((figure) => loose || !figure.loose);
}
