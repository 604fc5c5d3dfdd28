// Tells a question about the practice's own diary from one about a rule, such as "What is the deadline for a review?".
import cues from '@resources/clients/due-questions.json';
import { SOON_DAYS } from '@shared/calls/due';
import { findFigures } from '../../text/figures/find';
import { patternsOf, plainForm } from '../../text/pattern-table';
import { datesIn } from '../dates';
import { addDays, addMonths, daysBetween } from '../days';

const MAX_CHARACTERS = 200;
const MAX_COUNT = 1000;

const cue = patternsOf(cues, 'g');
const holds = (text: string, name: keyof typeof cues) => text.search(cue[name]) >= 0;
const endOfMonth = (day: string, later: number) => addDays(addMonths(`${day.slice(0, 8)}01`, later + 1), -1);

/** A week is seven days from today, so that Friday's answer does not leave out Monday. "Next Friday" is taken before "Friday". */
const periods = {
  today: (now: string) => now,
  tomorrow: (now: string) => addDays(now, 1),
  nextWeek: (now: string) => addDays(now, 2 * SOON_DAYS),
  thisWeek: (now: string) => addDays(now, SOON_DAYS),
  nextMonth: (now: string) => endOfMonth(now, 1),
  thisMonth: (now: string) => endOfMonth(now, 0),
  thisYear: (now: string) => `${now.slice(0, 4)}-12-31`,
};
const periodNames = Object.keys(periods) as (keyof typeof periods)[];

/** The last day of each stretch of time that a text names, and the text without them. */
function periodsIn(text: string, now: string): { ends: string[]; rest: string } {
  const ends: string[] = [];
  let rest = text;
  for (const { kind, unit, value, start, end, text: written } of findFigures(text, { loose: true }).toReversed()) {
    const year = Number(now.slice(0, 4));
    const named = [year, year + 1].flatMap((assumed) => datesIn(written, assumed)[0]?.days.toSorted().at(-1) ?? []);
    const isAhead = kind === 'period' && value <= MAX_COUNT && !/[这下]$/.test(text.slice(0, start));
    const count = Math.ceil(value);
    const last = !isAhead
      ? named.find((day) => day >= now)
      : unit === 'month'
        ? addMonths(now, count)
        : unit === 'day' && addDays(now, count);
    if (!last) continue;
    ends.push(last);
    rest = `${rest.slice(0, start)} ${rest.slice(end)}`;
  }
  for (const name of periodNames) {
    if (holds(rest, name)) ends.push(periods[name](now));
    rest = rest.replace(cue[name], ' ');
  }
  return { ends, rest };
}

export interface DueQuestion {
  /** How far ahead it looks: -1 for only what is overdue, and nothing for no limit. */
  days?: number;
  /** It speaks of several clients outright. */
  acrossClients: boolean;
}

/**
 * A question about a rule has a subject of its own, so words are left once those for time and for being due are taken out.
 * `followsOne` lets "And next week?" stand for the whole question.
 */
export function dueQuestionIn(message: string, now: string, followsOne = false): DueQuestion | undefined {
  if (message.length > MAX_CHARACTERS) return undefined;
  const text = plainForm(message);
  if (!followsOne && !(holds(text, 'due') && holds(text, 'asks'))) return undefined;
  // Only its capital tells the month in "20 March" from the verb.
  const { ends, rest } = periodsIn(
    text.replace(/(?<=\d(?:st|nd|rd|th)? )ma(?=y\b|rch\b)|\bma(?=(?:y|rch) \d)/g, 'Ma'),
    now,
  );
  const [acrossClients, isOverdue] = [holds(text, 'whichClients'), holds(text, 'overdue')];
  const hasSubject = /[\p{L}\p{N}]/u.test(
    [cue.overdue, cue.due, cue.filler].reduce((left, words) => left.replace(words, ' '), rest),
  );
  // "Which clients have a medical due this week?" gets all that is due. A counted period may be a rule's own.
  const namesATime = periodNames.some((name) => holds(text, name));
  const isAsked = hasSubject
    ? acrossClients && holds(text, 'due') && (namesATime || holds(text, 'clientsHave'))
    : ends.length > 0 || isOverdue || (holds(text, 'due') && (acrossClients || holds(text, 'ofThePractice')));
  if (!isAsked) return undefined;

  const last = hasSubject && !namesATime ? undefined : ends.sort().at(-1);
  const onlyOverdue = isOverdue && !hasSubject && !/\b(?:and|or)\b|[和或]/.test(text);
  return { acrossClients, days: last ? daysBetween(now, last) : onlyOverdue ? -1 : undefined };
}
