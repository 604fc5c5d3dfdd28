import messages from '@resources/messages/due.json';
import { faultsFrom } from '@shared/fault';
import { once } from '@shared/once';
import type { Language } from '@shared/wording';
import { LRUCache } from 'lru-cache';
import { addDays } from '../days';

const fault = faultsFrom(messages);

const DAY_MS = 24 * 60 * 60 * 1000;

// Its rules for two hundred countries take a while to load, and most launches never need them.
const library = once(async () => (await import('date-holidays')).default);
const known = new LRUCache<string, [string, string][]>({ max: 20 });

/** The countries that have a calendar, or the states of one, by name. */
export async function calendarsIn(language: Language, country?: string): Promise<{ id: string; label: string }[]> {
  const holidays = new (await library())();
  const countries = new Intl.DisplayNames(language, { type: 'region' });
  const found = country
    ? Object.entries(holidays.getStates(country, language) ?? {}).map(([id, label]) => ({
        id: `${country}-${id}`,
        label,
      }))
    : Object.keys(holidays.getCountries()).map((id) => ({ id, label: countries.of(id) ?? id }));
  return found.sort((a, b) => a.label.localeCompare(b.label, language));
}

/** The whole-day public holidays of a calendar such as `AU-NSW`, from the year of one day to that of another: day to name. */
export async function holidaysBetween(calendar: string, first: string, last: string): Promise<Map<string, string>> {
  if (!calendar) return new Map();
  const [country = '', state] = calendar.split('-');
  const Holidays = await library();
  const all = new Holidays();
  if (!(country in all.getCountries()) || (state && !(state in (all.getStates(country) ?? {}))))
    throw fault('no-such-calendar', { calendar });

  function inYear(year: number): [string, string][] {
    const holidays = new Holidays({ country, state }, { timezone: 'UTC' }).getHolidays(year);
    return holidays
      .filter(({ type, date }) => type === 'public' && date.slice(11, 16) === '00:00')
      .flatMap(({ date, start, end, name }) => {
        const length = Math.round((end.getTime() - start.getTime()) / DAY_MS);
        return Array.from({ length }, (_, day): [string, string] => [addDays(date.slice(0, 10), day), name]);
      });
  }

  const days: [string, string][] = [];
  for (let year = Number(first.slice(0, 4)); year <= Number(last.slice(0, 4)); year++) {
    const found = known.get(`${calendar} ${year}`) ?? inYear(year);
    known.set(`${calendar} ${year}`, found);
    days.push(...found);
  }
  return new Map(days);
}
