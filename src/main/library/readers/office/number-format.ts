import { format as formatted, isDateFormat } from 'numfmt';

const ISO_DAY = 'yyyy-mm-dd';

const COMMON: Record<number, string> = {
  1: '0',
  2: '0.00',
  3: '#,##0',
  4: '#,##0.00',
  9: '0%',
  10: '0.00%',
  11: '0.00E+00',
  12: '# ?/?',
  13: '# ??/??',
  15: 'd-mmm-yy',
  16: 'd-mmm',
  17: 'mmm-yy',
  18: 'h:mm AM/PM',
  19: 'h:mm:ss AM/PM',
  20: 'h:mm',
  21: 'h:mm:ss',
  37: '#,##0 ;(#,##0)',
  38: '#,##0 ;(#,##0)',
  39: '#,##0.00;(#,##0.00)',
  40: '#,##0.00;(#,##0.00)',
  45: 'mm:ss',
  46: '[h]:mm:ss',
  47: 'mm:ss.0',
  48: '##0.0E+0',
};
/** The days between Excel's two calendars. */
const SINCE_1904 = 1462;

/** Formats that a file names only by number. Those that follow the reader's region are given in one unambiguous form. */
function builtIn(id: number): string {
  if (id === 14) return ISO_DAY;
  if (id === 22) return `${ISO_DAY} h:mm`;
  if (id >= 5 && id <= 8) return builtIn(id < 7 ? 3 : 4);
  if (id >= 41 && id <= 44) return builtIn(id < 43 ? 3 : 4);
  if ([27, 36, 50, 52, 57].includes(id)) return 'yyyy年m月';
  if ([28, 29, 51, 53, 54, 58].includes(id)) return 'm月d日';
  if (id === 30) return ISO_DAY;
  if (id === 31) return 'yyyy年m月d日';
  if ([32, 34, 55].includes(id)) return 'h时mm分';
  return [33, 35, 56].includes(id) ? 'h时mm分ss秒' : (COMMON[id] ?? 'General');
}

/** Chinese Excel's own spellings as the common ones, without what only names a language. */
function portable(code: string): string {
  if (/^\[\$-(F800|x-sysdate)\]/i.test(code)) return ISO_DAY;
  return code
    .replace(/\[(DBNum\d|\$-[^\]]*)\]/gi, '')
    .replace('上午/下午', 'AM/PM')
    .replace(/G\/通用格式/, 'General')
    .replace(/"[^"]*"|\\.|!(.)/g, (whole, escaped) => (escaped ? `\\${escaped}` : whole));
}

/** A number as Excel shows it under a format's code or number, or the number itself where the format cannot be trusted. */
export function displayed(value: string, format: string | number, date1904 = false): string {
  const code = typeof format === 'number' ? builtIn(format) : format;
  const number = Number(value);
  if (!value.trim() || !Number.isFinite(number)) return value;
  // Excel would shorten a long whole number to 1.2E+11, but it is a telephone or file number.
  if (code === 'General' && Number.isSafeInteger(number)) return String(number);
  const raw = String(Number(number.toPrecision(15)));
  try {
    const pattern = portable(code);
    const days = date1904 && isDateFormat(pattern) && /[dy]/i.test(pattern) ? SINCE_1904 : 0;
    const shown = formatted(pattern, number + days, { nbsp: false }).trim();
    // A format may hide a number, or round it away to nothing.
    return number &&
      (!shown || /^#+$/.test(shown) || (/0/.test(shown) && !/[1-9]/.test(shown) && !isDateFormat(pattern)))
      ? raw
      : shown;
  } catch {
    return raw;
  }
}
