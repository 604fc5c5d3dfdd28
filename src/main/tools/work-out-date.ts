import type { Language } from '@shared/wording';
import { z } from 'zod';
import { datesIn, dayFrom } from '../clients/dates';
import {
  addBusinessDays,
  addDays,
  addMonths,
  businessDaysBetween,
  daysBetween,
  fullYearsBetween,
  today,
} from '../clients/days';
import { holidaysBetween } from '../clients/due/holidays';
import { forgiving, oneOf, text, wholeNumber } from './arguments';
import { figuresIn, groundsOf, worked } from './grounding';
import { defineTool } from './tool';
import { fault, say } from './words';

const MAX_DAYS = 150 * 365;

/** `as` and `each` give the period as the figure reader counts it. */
const units = {
  days: { add: addDays, as: 'day', each: 1 },
  business_days: { add: addBusinessDays, as: 'working day', each: 1 },
  weeks: { add: (day: string, count: number) => addDays(day, 7 * count), as: 'day', each: 7 },
  months: { add: addMonths, as: 'month', each: 1 },
  years: { add: (day: string, count: number) => addMonths(day, 12 * count), as: 'month', each: 12 },
};
type Unit = keyof typeof units;

const schema = z.object({
  date: text(60).describe('YYYY-MM-DD or today').optional(),
  add: wholeNumber.describe('negative for before').optional(),
  unit: oneOf(['days', 'business_days', 'weeks', 'months', 'years'], {
    working_days: 'business_days',
    business: 'business_days',
    calendar_days: 'days',
  }).optional(),
  until: text(60).describe('a date to count to').optional(),
  holidays: text(600).optional(),
});

const dayMeant = (typed = 'today') => (/^(today|now|今天|今日)$/i.test(typed) ? today() : dayFrom(typed));

function spelt(day: string, language: Language): string {
  const format = (options: Intl.DateTimeFormatOptions) =>
    new Date(day).toLocaleDateString(language === 'zh' ? 'zh-CN' : 'en-GB', { ...options, timeZone: 'UTC' });
  const [date, weekday] = [format({ dateStyle: 'long' }), format({ weekday: 'long' })];
  return language === 'zh' ? `${date}（${weekday}）` : `${weekday} ${date}`;
}

function isGiven(day: string, grounds: string[]): boolean {
  const year = Number(day.slice(0, 4));
  // "3 March" leaves the year to the model, but only a year near this one.
  const assumed = Math.abs(year - Number(today().slice(0, 4))) <= 1 ? year : undefined;
  return day === today() || grounds.some((text) => datesIn(text, assumed).some(({ days }) => days.includes(day)));
}

/** The unit counts too: 28 days in a source do not make 28 business days. */
function isGivenPeriod(count: number, unit: Unit, grounds: string[]): boolean {
  const { as, each } = units[unit];
  return figuresIn(grounds).some((figure) => figure.unit === as && figure.value === Math.abs(count) * each);
}

function shift(from: string, count: number, unit: Unit, holidays: string[], language: Language): string {
  const { add, as, each } = units[unit];
  if (Math.abs(count) * each * (as === 'month' ? 30 : 1) > MAX_DAYS) throw fault('too-far');
  const ends = { from: spelt(from, language), to: spelt(add(from, count, holidays), language) };
  return say('date-plus', { ...ends, unit, count: Math.abs(count), way: count < 0 ? 'before' : 'after' })[language];
}

function gap(ends: string[], holidays: string[], language: Language): string {
  const [from = '', to = ''] = ends.toSorted();
  const days = daysBetween(from, to);
  if (days > MAX_DAYS) throw fault('too-far');
  const counts = { days, businessDays: businessDaysBetween(from, to, holidays), years: fullYearsBetween(from, to) };
  return say('date-gap', { ...counts, from: spelt(from, language), to: spelt(to, language) })[language];
}

export const workOutDateTool = defineTool({
  name: 'work_out_date',
  description: 'Add a period to a date, or count the days until another date.',
  schema: forgiving(schema),
  async run({ date, add, unit = 'days', until, holidays: named = '' }, context) {
    const { language } = context;
    if (!add && !until) throw fault('date-needs');
    const ends = add ? [dayMeant(date)] : [dayMeant(date), dayMeant(until)];
    const countsBusinessDays = !add || unit === 'business_days';
    const typed = countsBusinessDays ? datesIn(named).map(({ start, end }) => dayFrom(named.slice(start, end))) : [];
    const calendar = countsBusinessDays ? context.parts.settings.get().holidays : '';
    const [start = '', end = start] = ends;
    // Two days for each business day is more than any run of holidays takes.
    const reach = add ? addDays(start, Math.sign(add) * Math.min(MAX_DAYS, 2 * Math.abs(add) + 14)) : end;
    const [first = '', last = ''] = [start, reach].sort();
    const known = daysBetween(first, last) > MAX_DAYS / 10 ? undefined : await holidaysBetween(calendar, first, last);
    const holidays = [...new Set([...typed, ...(known?.keys() ?? [])])].sort();
    const result = add ? shift(start, add, unit, holidays, language) : gap(ends, holidays, language);
    const [from = '', to = ''] = [start, add ? units[unit].add(start, add, holidays) : reach].sort();
    const within = holidays.filter((day) => from <= day && day <= to).join(', ');
    const skipped = within && ` ${say('holidays-skipped', { holidays: within })[language]}`;

    const grounds = groundsOf(context);
    const invented = [...ends, ...typed].filter((day) => !isGiven(day, grounds));
    if (add && !isGivenPeriod(add, unit, grounds)) invented.push(`${Math.abs(add)} ${unit}`);
    return {
      ...worked(say('dates')[language], result + skipped, invented, context),
      caution: countsBusinessDays && !(calendar && known) ? say('holidays-unknown')[language] : undefined,
    };
  },
});
