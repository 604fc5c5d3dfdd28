import messages from '@resources/messages/due.json';
import type { Worked } from '@shared/calls/due';
import { fillIn, type Language, type Wording } from '@shared/wording';
import { addBusinessDays, addDays, addMonths, isBusinessDay, spelt, today } from '../days';
import { holidaysBetween } from './holidays';
import type { Term } from './letters';

type Key = keyof typeof messages;

/** A message whose blanks, such as a day in words, differ by language. */
function say(key: Key, blanks: (language: Language) => Record<string, string | number> = () => ({})): Wording {
  return { en: fillIn(messages[key].en, 'en', blanks('en')), zh: fillIn(messages[key].zh, 'zh', blanks('zh')) };
}

/** The day that a term ends on, how it was reached, and what could make it wrong. `given` replaces the letter's own start. */
export async function workOut({ start, days, count, unit }: Term, calendar: string, given?: string): Promise<Worked> {
  const from = given ?? (days.length === 1 ? days[0] : undefined);
  if (!from) {
    const either = (language: Language) => ({
      first: spelt(days[0] ?? '', language),
      second: spelt(days[1] ?? '', language),
    });
    return { date: null, working: days.length > 1 ? say('two-readings', either) : say('no-start'), cautions: [] };
  }

  // Two days for each business day is more than any run of holidays takes.
  const farthest =
    unit === 'months'
      ? addMonths(from, count)
      : addDays(from, unit === 'days' ? count : 2 * count + 14 * Math.sign(count));
  const [first = from, last = from] = [from, farthest].sort();
  const holidays = await holidaysBetween(calendar, first, last);
  const date = unit === 'business-days' ? addBusinessDays(from, count, [...holidays.keys()]) : farthest;

  const working = say(start === 'fixed' ? (count ? 'day-before' : 'day-named') : 'counted', (language) => ({
    from: spelt(from, language),
    to: spelt(date, language),
    count: Math.abs(count),
    unit: unit.replace('-', ''),
    way: count < 0 ? 'before' : 'after',
    start: given || start === 'day' ? 'day' : 'letter',
  }));
  const isPassed = (day: string) => (count < 0 ? day < from && day >= date : day > from && day <= date);
  const skipped = [...holidays].filter(([day]) => isPassed(day) && isBusinessDay(day, []));
  const named = (language: Language) => ({
    calendar,
    holidays: skipped.map(([day, name]) => `${name}, ${spelt(day, language)}`).join('; ') || 'none',
  });
  const cautions = [
    unit === 'business-days' && (calendar ? say('holidays-skipped', named) : say('no-calendar')),
    !given && (start === 'receipt' || start === 'unsaid') && say(`from-${start}`),
    !isBusinessDay(date, [...holidays.keys()]) && say('not-a-business-day'),
    date < today() && say('already-passed'),
  ];
  return { date, working, cautions: cautions.flatMap((caution) => caution || []) };
}
