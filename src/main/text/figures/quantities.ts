import cues from '@resources/text/figure-cues.json';
import { stemmer } from 'stemmer';
import { matchesOf } from '../span';
import { anyOf } from '../word-lists';
import { isStopWord } from '../words';
import type { Reading } from './figure';
import { NUMERAL, tidy, valueOfNumeral } from './numerals';
import { impliedUnit, rateAround, type Unit, unitAfter, unitBefore } from './units';

const NEARBY = 32;
const QUANTITY = new RegExp(`(?<=[$£€] ?)\\d{1,3}(?: \\d{3})+\\b|${NUMERAL}|\\bhalf an?\\b|\\ban?\\b|半`, 'g');
const MEASURE = new RegExp(`^ ?[多余]?(${anyOf(cues.measureWords.split(' '))})(\\p{Script=Han}{2})?`, 'u');
const LIST_LABEL = new RegExp(`(?<![a-z])${anyOf(cues.listLabel.split(' '))} ?$`);
const LIST_LABEL_AFTER = new RegExp(`^${anyOf(cues.listLabelAfter.split(' '))}`);
const TEST_NAME = new RegExp(`${anyOf(cues.languageTests.split(' '))}[^\\d,，;|]{0,10}$`);
const BAND_AFTER = new RegExp(`^ ${anyOf(cues.bandAfter.split('|'))}\\b`);
const BEFORE_ONE_PERIOD = new RegExp(`\\b(?:${anyOf(cues.beforeOnePeriod.split(' '))}|up to) $`);
const ARTICLE = /^(?:half )?an?$|^半$/;
/** In 一个月62澳元 the month is the amount's rate, and no figure of its own. */
const AMOUNT_FOLLOWS = /^(?:个月|年|周|个星期|天)(?:[是为要约需交付收]|大约|最多|只要){0,2} ?[$£€¥]?\d/;
const AND_A_HALF = /^(?:[ -]and[ -]a[ -]half|个半(?=月|小时))/;

/** A reading, with what joining it into a range needs. */
export interface Quantity extends Reading {
  numeral: string;
  written: number;
  /** Its unit is written beside it, not implied. */
  explicit: boolean;
}

export function inUnit(written: number, { kind, unit, factor = 1 }: Unit) {
  return { kind, unit, written, value: tidy(written * factor) };
}

function nounAfter(after: string): string | undefined {
  const [, measure, counted = ''] = after.match(MEASURE) ?? [];
  if (measure) return measure === '人' || measure === '次' ? measure : counted || measure;
  const [, first = '', second] = after.match(/^ ([a-z]+)(?: ([a-z]+))?/) ?? [];
  if (!first || isStopWord(first)) return undefined;
  const plural = [first, second].find((word = '') => /[^su]s$|^(?:people|children)$/.test(word) && !isStopWord(word));
  return plural && stemmer(plural);
}

/** Whether a number in words is likely to be a turn of speech. */
function isLoose(numeral: string, value: number, before: string, after: string, unit?: Unit): boolean {
  if (unit?.kind === 'period' && /(?:每|\b(?:every|per) )$/.test(before) && value <= 2) return true;
  if (unit?.kind === 'period' && numeral === '一' && (AMOUNT_FOLLOWS.test(after) || /[元块刀币镑]$/.test(before)))
    return true;
  if (/^\d/.test(numeral)) {
    return !unit && value < 20 && (LIST_LABEL.test(before) || (before.endsWith('第') && LIST_LABEL_AFTER.test(after)));
  }
  if (/^an?$/.test(numeral)) return !BEFORE_ONE_PERIOD.test(before);
  if (!unit)
    return (
      value <= 10 ||
      /^[百千万亿]|^[^十百千万亿a-z]+$|^a |^十[万足全]/.test(numeral + after.slice(0, 1).replace(/[^足全]/, ''))
    );
  if (unit.kind === 'score' && /^[十一万百]$/.test(numeral)) {
    return /^分\p{Script=Han}/u.test(after) && !/[加得扣减计差]$/.test(before);
  }
  if (numeral === '一' && /^块(?!钱)|^刀|^元化/.test(after)) return true;
  if (numeral === 'one' && /^ (?:day|point|second)\b/.test(after))
    return !/\b(?:within|for|takes?|has|have) $/.test(before);
  if (numeral !== '一') return /(?:[第这那几数]|星期)$/.test(before);
  return (
    /(?:[第这那上下同某哪周]|(?<!提)前|星期|新的)$/.test(before) || (/(?<![只还])有$/.test(before) && after[0] === '天')
  );
}

/** The number and the unit after it, taking in a half on either side of the unit: 一个半月, 两年半. */
function readMeasure(folded: string, numeral: string, at: number) {
  const half = AND_A_HALF.exec(folded.slice(at + numeral.length, at + numeral.length + NEARBY))?.[0] ?? '';
  const end = at + numeral.length + half.length;
  const counter = half === '个半' ? '个' : '';
  const suffix = unitAfter(counter + folded.slice(end, end + NEARBY));
  const unitEnd = end + (suffix?.length ?? 0) - counter.length;
  const halfAfter = suffix?.kind === 'period' && folded[unitEnd] === '半';
  const whole = ARTICLE.test(numeral)
    ? numeral[0] === 'a'
      ? 1
      : 0.5
    : valueOfNumeral(numeral.replace(/(?<=\d) (?=\d)/g, ''));
  return { written: whole + (half || halfAfter ? 0.5 : 0), suffix, end, unitEnd: unitEnd + Number(halfAfter) };
}

function readQuantity(folded: string, numeral: string, at: number): Quantity | undefined {
  const measure = readMeasure(folded, numeral, at);
  if (ARTICLE.test(numeral) && (measure.suffix?.kind !== 'period' || measure.suffix.unit === 'second'))
    return undefined;
  const before = folded.slice(Math.max(0, at - NEARBY), at);
  const prefix = unitBefore(before);
  const suffix = prefix && measure.suffix?.kind !== prefix.kind ? undefined : measure.suffix;
  const end = suffix ? measure.unitEnd : measure.end;
  const after = folded.slice(measure.end, measure.end + NEARBY);

  const explicit = suffix && suffix.unit !== 'money' && suffix.unit !== 'dollar' ? suffix : (prefix ?? suffix);
  const noun = explicit ? undefined : nounAfter(after);
  const named = /^\d{3}$/.test(numeral) && /\b(?:the|an?) \**$/.test(before);
  const band = /^\d\.[05]$/.test(numeral) && BAND_AFTER.test(after);
  const implied: Unit | undefined =
    explicit ?? (named ? { kind: 'code' } : band ? { kind: 'score', unit: 'point' } : impliedUnit(before, after));
  const known = noun && implied?.kind !== 'code' ? undefined : implied;
  const { kind, unit, value, written } = inUnit(measure.written, known ?? { kind: 'count' });
  return {
    kind,
    unit,
    value,
    written,
    start: at - (prefix?.length ?? 0),
    end,
    numeral,
    noun: kind === 'score' && (band || TEST_NAME.test(before)) ? 'band' : known ? undefined : noun,
    explicit: Boolean(explicit),
    per:
      kind === 'amount' || kind === 'period'
        ? rateAround(folded.slice(Math.max(0, at - 2 * NEARBY), at), folded.slice(end, end + NEARBY))
        : undefined,
    loose: isLoose(numeral, written, before, after, explicit),
    opensRange: false,
  };
}

/** Reads every number that `isFree` of other readings, with its unit. */
export function readQuantities(folded: string, isFree: (at: number) => boolean): Quantity[] {
  const quantities: Quantity[] = [];
  for (const { 0: numeral, index } of matchesOf(folded, QUANTITY)) {
    if (!isFree(index) || index < (quantities.at(-1)?.end ?? 0)) continue;
    const quantity = readQuantity(folded, numeral, index);
    if (quantity) quantities.push(quantity);
  }
  return quantities;
}
