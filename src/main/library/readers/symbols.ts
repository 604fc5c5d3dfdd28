const table = (codes: Record<string, number[]>) =>
  new Map(Object.entries(codes).flatMap(([sign, all]) => all.map((code) => [code, sign] as const)));

const WINGDINGS = table({
  '☐': [0x6f, 0x70, 0x71, 0x72, 0xa8],
  '☑': [0xfe],
  '☒': [0x78, 0xfd],
  '✓': [0xfc],
  '✗': [0xfb],
  '○': [0x6d, 0xa1, 0xa2],
  '◉': [0xa4, 0xa5],
  '•': [0x6c, 0x6e, 0x75, 0x76, 0x9f, 0xa7, 0xb7, 0xd8],
});
const WINGDINGS_2 = table({
  '☐': [0x2a, 0x30, 0x35, 0xa3],
  '☑': [0x52],
  '☒': [0x51, 0x53, 0x54],
  '✓': [0x50],
  '✗': [0x4f],
  '○': [0x81, 0x99, 0x9a],
  '◉': [0x9d, 0x9e],
  '●': [0x98],
  '■': [0xa2],
});
const DINGBATS = table({
  '☐': [0x6f, 0x70, 0x71, 0x72],
  '✓': [0x33, 0x34],
  '✗': [0x35, 0x36, 0x37, 0x38],
  '○': [0x6d],
  '●': [0x6c],
  '■': [0x6e],
});

export const isSymbolFont = (font: string) => /wingdings|dingbats/i.test(font);

/**
 * The sign that a character shows. Symbol fonts draw ticks and bullets in place of letters, or in a private range
 * that has no meaning of its own: R in Wingdings 2 is ☑.
 */
export function signOf(character: string, font = ''): string {
  const code = character.length === 1 ? character.charCodeAt(0) : 0;
  const isPrivate = code >> 8 === 0xf0;
  if (!isPrivate && !(code < 0x100 && isSymbolFont(font))) return character;
  const low = code & 0xff;
  if (/^symbol$/i.test(font)) return low === 0xb7 ? '•' : low === 0xd6 ? '✓' : character;
  if (/dingbats/i.test(font)) return DINGBATS.get(low) ?? character;
  if (/wingdings[ -]?2/i.test(font)) return WINGDINGS_2.get(low) ?? character;
  return WINGDINGS.get(low) ?? (isSymbolFont(font) ? undefined : WINGDINGS_2.get(low)) ?? character;
}

export const withSigns = (text: string, font = '') =>
  text.replace(isSymbolFont(font) ? /\S/g : /[\uf020-\uf0ff]/g, (character) => signOf(character, font));
