import SSF from 'ssf';

const ISO_DAY = 'yyyy-mm-dd';

/** Formats that a file names only by number. Those that follow the reader's region are given in one unambiguous form. */
function builtIn(id: number): string | number {
  if (id === 14) return ISO_DAY;
  if (id === 22) return `${ISO_DAY} h:mm`;
  if (id >= 5 && id <= 8) return id < 7 ? 3 : 4;
  if (id >= 41 && id <= 44) return id < 43 ? 3 : 4;
  if ([27, 36, 50, 52, 57].includes(id)) return 'yyyy年m月';
  if ([28, 29, 51, 53, 54, 58].includes(id)) return 'm月d日';
  if (id === 30) return ISO_DAY;
  if (id === 31) return 'yyyy年m月d日';
  if ([32, 34, 55].includes(id)) return 'h时mm分';
  return [33, 35, 56].includes(id) ? 'h时mm分ss秒' : id;
}

/** Quotes the literal characters that Excel accepts bare, such as 年 and ¥, and drops what only names a language. */
function portable(code: string): string {
  if (/^\[\$-(F800|x-sysdate)\]/i.test(code)) return ISO_DAY;
  return code
    .replace(/\[(DBNum\d|\$-[^\]]*)\]/gi, '')
    .replace('上午/下午', 'AM/PM')
    .replace(/G\/通用格式/, 'General')
    .replace(
      /"[^"]*"|\[\$([^\]-]+)[^\]]*\]|\[[^\]]*\]|[\\_*].|([^ -~]+|(?<=[ymd])\.(?=[ymd]))/giu,
      (whole, currency, bare) => ((currency ?? bare) ? `"${currency ?? bare}"` : whole),
    );
}

/** A number as Excel shows it under a format's code or number. */
export function displayed(value: string, format: string | number, date1904 = false): string {
  const code = typeof format === 'number' ? builtIn(format) : format;
  const number = Number(value);
  if (!value.trim() || !Number.isFinite(number)) return value;
  // Excel would shorten a long whole number to 1.2E+11, but it is a telephone or file number.
  if ((code === 0 || code === 'General') && Number.isSafeInteger(number)) return String(number);
  try {
    return SSF.format(typeof code === 'string' ? portable(code) : code, number, { date1904 }).trim();
  } catch {
    return String(Number(number.toPrecision(15)));
  }
}
