import type { Language } from '@shared/wording';
import { useMemo } from 'react';
import { localeOf, useLanguage } from './language';

/** Milliseconds since 1970, or an ISO date or time. */
type Moment = number | string;

const byteUnits = ['kilobyte', 'megabyte', 'gigabyte'];

/** A bare YYYY-MM-DD is a day on the user's calendar, not midnight in Greenwich. */
function dateOf(moment: Moment): Date {
  return new Date(typeof moment === 'string' && moment.length === 10 ? `${moment}T00:00` : moment);
}

function formatsFor(language: Language) {
  const locale = localeOf(language);
  const dated = (options: Intl.DateTimeFormatOptions) => (moment: Moment) =>
    dateOf(moment).toLocaleString(locale, options);
  const inUnit = (value: number, unit: string, maximumFractionDigits: number) =>
    value.toLocaleString(locale, { style: 'unit', unit, maximumFractionDigits });

  return {
    date: dated({ dateStyle: 'medium' }),
    dateTime: dated({ dateStyle: 'medium', timeStyle: 'short' }),
    weekday: dated({ dateStyle: 'full' }),
    /** Day and month, as on a chart's axis. */
    day: dated({ month: 'short', day: 'numeric' }),
    number: (value: number, maximumFractionDigits = 0) => value.toLocaleString(locale, { maximumFractionDigits }),
    /** 0.5 is 50%. */
    percent: (share: number) => share.toLocaleString(locale, { style: 'percent' }),
    duration: (ms: number) =>
      ms < 1000 ? inUnit(ms, 'millisecond', 0) : `${(ms / 1000).toFixed(1)} ${language === 'zh' ? '秒' : 's'}`,
    bytes(bytes: number) {
      const power = Math.min(Math.max(Math.floor(Math.log10(bytes) / 3), 1), byteUnits.length);
      return inUnit(bytes / 1000 ** power, byteUnits[power - 1] ?? 'byte', 1);
    },
    list: (items: string[]) => items.join(language === 'zh' ? '、' : ', '),
  };
}

export function useFormats() {
  const language = useLanguage();
  return useMemo(() => formatsFor(language), [language]);
}
