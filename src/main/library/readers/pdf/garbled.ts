/** The commonest characters of Chinese are the first level of GB 2312 and of Big5. */
async function commonChinese(): Promise<Set<string>> {
  const { default: iconv } = await import('iconv-lite');
  const range = (from: number, to: number) => Array.from({ length: to - from + 1 }, (_, step) => from + step);
  const level = (encoding: string, leads: number[], trails: number[]) =>
    iconv.decode(Buffer.from(leads.flatMap((lead) => trails.flatMap((trail) => [lead, trail]))), encoding);
  const upper = range(0xa1, 0xfe);
  const both =
    level('gbk', range(0xb0, 0xd7), upper) + level('big5', range(0xa4, 0xc5), [...range(0x40, 0x7e), ...upper]);
  return new Set(both.match(/\p{sc=Han}/gu));
}
let common: Set<string> | undefined;

/** Whether English OCR was run over other writing, which it turns into runs of capitals and stray signs. */
export function isNoise(text: string): boolean {
  const words = text.split(/\s+/).filter((word) => /\p{L}/u.test(word));
  return (
    words.filter((word) => !/^\W?(\p{L}[\p{Ll}'’-]+|[aAI]|\p{Lu}{7,})\W{0,2}$/u.test(word)).length > 0.3 * words.length
  );
}

/** Whether a text layer is gibberish, as when a font's characters were never mapped to Unicode. */
export async function isGarbled(text: string): Promise<boolean> {
  const count = (pattern: RegExp) => text.match(pattern)?.length ?? 0;
  const characters = count(/\S/gu);
  if (count(/(?!\s)[\p{Cc}\p{Co}\p{Cn}\ufffd]/gu) > 0.15 * characters) return true;
  if (characters < 30) return false;
  if (count(/[\u00a1-\u024f]/g) > 0.35 * characters || count(/[!"#&'*+;<=>?@[\\\]^`{}~]/g) > 0.25 * characters)
    return true;
  const han = text.match(/\p{sc=Han}/gu) ?? [];
  if (han.length > 0.3 * characters) {
    common ??= await commonChinese();
    return han.filter((character) => common?.has(character)).length < 0.7 * han.length;
  }
  const words = text.match(/[A-Za-z]{4,}/g) ?? [];
  const unsayable = words.filter(
    (word) => !/[aeiouy]/i.test(word) || /[^aeiouy]{6}/i.test(word) || /[a-z][A-Z].*[a-z][A-Z]/.test(word),
  );
  return words.length >= 8 && unsayable.length > 0.4 * words.length;
}
