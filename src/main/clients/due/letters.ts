// Reads the time limits that a letter sets. Each is only a proposal, and one too many costs a click, so a limit is taken
// however it is worded unless it is plainly not the reader's.
import cues from '@resources/clients/letters.json';
import { z } from 'zod';
import { type FoundFigure, findFigures } from '../../text/figures/find';
import { fold } from '../../text/normalise';
import { splitSentences } from '../../text/sentences';
import { datesIn } from '../dates';
import { addDays, today } from '../days';

export const termSchema = z.object({
  quote: z.string(),
  /** What the period runs from. `fixed` is a day that the letter names outright. */
  start: z.enum(['letter', 'receipt', 'day', 'unsaid', 'fixed']),
  /** Every day that the start could be: none if the letter has no date, and two for 03/04/2027. */
  days: z.array(z.iso.date()),
  /** Negative for a period before the start. */
  count: z.number().int(),
  unit: z.enum(['days', 'business-days', 'months']),
});
export type Term = z.infer<typeof termSchema>;

const units: Partial<Record<string, Term['unit']>> = { day: 'days', 'working day': 'business-days', month: 'months' };
const MAX_COUNT = 1000;
const MAX_QUOTE = 600;
const HEAD_LINES = 25;
const FOOT_LINES = 6;
/** In a document with no date of its own, an earlier day is history. */
const UNDATED_DAYS_BACK = 365;

const says = (cue: string, folded: string) => new RegExp(cue, 'u').exec(folded);

/** A date under a label such as "Date:", or else one that has a line to itself. */
function dateAmong(lines: string[]): string[] | undefined {
  const dated = lines.flatMap((line, at) => {
    const written = line.trim().replace(/(?<=\d)T(?=\d\d:)/, ' ');
    const [folded, [date]] = [fold(written), datesIn(written)];
    if (!date) return [];
    const bare = (part: string) => part.replace(new RegExp(cues.besideDate, 'gu'), '');
    const label = says(cues.dateLabel, folded)?.[0];
    if (bare(folded.slice(label?.length ?? 0, date.start))) return [];
    // Under "Date of birth:", a lone date is that label's.
    const isAlone = !bare(folded.slice(date.end)) && !/[:：]\s*$/.test(lines[at - 1] ?? '');
    return label || isAlone ? { isLabelled: Boolean(label), days: date.days } : [];
  });
  return (dated.find(({ isLabelled }) => isLabelled) ?? dated[0])?.days;
}

/** The letter's own date. The top outranks the foot, which may be an enclosure's. */
export function dateOfLetter(text: string): string[] {
  const lines = text.split(/\n| \| /).filter((line) => line.trim());
  return dateAmong(lines.slice(0, HEAD_LINES)) ?? dateAmong(lines.slice(HEAD_LINES).slice(-FOOT_LINES)) ?? [];
}

/** The days that a date could be. One with no year is the first such day from the letter's own. */
function daysAt(text: string, letterDays: string[]): string[] {
  const [whole] = datesIn(text);
  if (whole) return whole.days;
  const written = letterDays[0] ?? addDays(today(), -30);
  const year = Number(written.slice(0, 4));
  const later = [year, year + 1].flatMap((assumed) => datesIn(text, assumed)[0]?.days ?? []);
  return later.filter((day) => day >= written).slice(0, 1);
}

type Limit = Omit<Term, 'quote'>;

/**
 * Whether the figure is in the sender's own promise. "We will decide unless you reply by…" ends as a demand, and in
 * "We will consider a reply received by…" the limit has a verb of its own.
 */
function isSendersOwn(before: string, after: string): boolean {
  const promise = [...before.matchAll(new RegExp(cues.sendersOwn, 'gu'))].at(-1);
  if (promise) return !says(`${cues.demand}|${cues.ownVerb}`, before.slice(promise.index + promise[0].length));
  return !says(cues.demand, before) && Boolean(says(`^[之以]?内?,? ?(?:${cues.sendersOwn})`, after));
}

/** Hours count as the whole days in them, which errs early. */
function lengthOf({ unit = '', value }: FoundFigure): Pick<Term, 'count' | 'unit'> | undefined {
  const [count, kind] = unit === 'hour' ? [Math.floor(value / 24), units.day] : [value, units[unit]];
  return kind && Number.isInteger(count) && count <= MAX_COUNT ? { count, unit: kind } : undefined;
}

/** A period that runs from something else, such as a change of address, is a standing rule and sets no day. */
function periodLimit(sentence: string, figure: FoundFigure, letterDays: string[]): Limit | undefined {
  const folded = fold(sentence);
  const [before, after] = [folded.slice(0, figure.start), folded.slice(figure.end)];
  const length = lengthOf(figure);
  if (!length || says(cues.pastPeriod, before)) return undefined;
  const isChinese = says(cues.periodAfter, after);

  const direction = isChinese ? null : says(cues.direction, after);
  const clauseStart = isChinese ? before.search(/[^，,;]*$/) : figure.end + (direction?.[0].length ?? 0);
  const clauseLength = isChinese
    ? figure.start - clauseStart
    : folded.slice(clauseStart).search(/;|,(?! ?\d{4})| to (?!have |be )| or | and |$/);
  const clause = sentence.slice(clauseStart, clauseStart + clauseLength);
  // "Valid for 60 days from the date of this letter" needs no "within".
  const runsFromHere = direction && says(`${cues.fromLetter}|${cues.fromDecision}`, fold(clause));
  if (!isChinese && !says(cues.periodBefore, before) && !runsFromHere) return undefined;
  const isBackward = Boolean(direction?.groups?.before);
  if (!isBackward && /at least $/.test(before)) return undefined;
  const period = { ...length, count: isBackward ? -length.count : length.count };

  const named = daysAt(clause, letterDays);
  if (!direction && !(isChinese && says(cues.chineseStart, fold(clause)))) {
    // "You have 28 days to respond, starting on the day you receive this letter."
    const start = says(cues.fromReceipt, folded) ? 'receipt' : says(cues.fromLetter, folded) ? 'letter' : 'unsaid';
    return { ...period, start, days: letterDays };
  }
  if (named.length > 0) return { ...period, start: 'day', days: named };
  if (isBackward) return undefined;
  if (says(cues.fromReceipt, fold(clause))) return { ...period, start: 'receipt', days: letterDays };
  if (says(cues.fromLetter, fold(clause))) return { ...period, start: 'letter', days: letterDays };
  // The day of a decision is often not that of the letter, so it is asked for.
  return says(cues.fromDecision, fold(clause)) ? { ...period, start: 'day', days: [] } : undefined;
}

function dayLimit(sentence: string, figure: FoundFigure, letterDays: string[]): Limit | undefined {
  const folded = fold(sentence);
  const cue = says(cues.dayBefore, folded.slice(0, figure.start));
  const isLimit = cue || says(cues.dayAfter, folded.slice(figure.end));
  if (!isLimit && !says(cues.dayNamed, folded)) return undefined;
  // A day before the letter was written is history, as in "if you applied before 1 July 2019".
  const written = letterDays.toSorted()[0] ?? addDays(today(), -UNDATED_DAYS_BACK);
  const days = daysAt(figure.text, letterDays).filter((day) => (isLimit ? day >= written : day > written));
  return days.length > 0 ? { start: 'fixed', days, count: cue?.groups?.exclusive ? -1 : 0, unit: 'days' } : undefined;
}

/** For a part of a letter, give the date of the whole. */
export function termsIn(text: string, letterDays = dateOfLetter(text)): Term[] {
  return splitSentences(text).flatMap(({ start, end }) => {
    const sentence = text.slice(start, end).replace(/\s+/g, ' ').trim();
    const folded = fold(sentence);
    const figures = findFigures(sentence, { loose: true }).filter(
      (figure) => !isSendersOwn(folded.slice(0, figure.start), folded.slice(figure.end)),
    );
    const periods = figures.flatMap((one) => (one.kind === 'period' && periodLimit(sentence, one, letterDays)) || []);
    const days = figures.flatMap((one) => (one.kind === 'date' && dayLimit(sentence, one, letterDays)) || []);
    // In "14 days before 3 May", that day only starts the count.
    const named = days.filter(
      (limit) => !periods.some(({ start, days }) => start === 'day' && days[0] === limit.days[0]),
    );
    return [...periods, ...named].map((limit) => ({ quote: sentence.slice(0, MAX_QUOTE), ...limit }));
  });
}
