import { commonChinese } from '../decode';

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
    const common = await commonChinese();
    return han.filter((character) => common.has(character)).length < 0.7 * han.length;
  }
  const words = text.match(/[A-Za-z]{4,}/g) ?? [];
  const unsayable = words.filter(
    (word) => !/[aeiouy]/i.test(word) || /[^aeiouy]{6}/i.test(word) || /[a-z][A-Z].*[a-z][A-Z]/.test(word),
  );
  return words.length >= 8 && unsayable.length > 0.4 * words.length;
}
