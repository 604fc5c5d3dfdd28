import { once } from '@shared/once';
import hongKongVariants from 'opencc-js/dict/HKVariantsRev';
import traditionalCharacters from 'opencc-js/dict/TSCharacters';
import taiwanVariants from 'opencc-js/dict/TWVariantsRev';

const pairsOf = (entries: string) => entries.split('|').map((entry) => entry.split(' ', 2) as [string, string]);

// OpenCC's character tables alone: its phrase tables would change a text's length, and take far longer to load.
function readSimplified(): Map<string, string> {
  const table = new Map(pairsOf(traditionalCharacters));
  const simplifiedAlready = new Set([...table.values(), '么']);
  for (const [variant, standard] of [...pairsOf(taiwanVariants), ...pairsOf(hongKongVariants)]) {
    if (!table.has(variant) && !simplifiedAlready.has(variant)) table.set(variant, table.get(standard) ?? standard);
  }
  // OpenCC converts 瞭解 as a phrase, since 瞭望 keeps its character; for comparing, one form is enough.
  table.set('瞭', '了');
  return new Map([...table].flatMap(([from, to]) => (from === to ? [] : [[from, table.get(to) ?? to]])));
}

const simplified = once(readSimplified);

/** The form in which texts are compared: NFKC, lower case, Simplified Chinese. */
export function normalise(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\p{Script=Han}/gu, (character) => simplified().get(character) ?? character);
}

// A Chinese comma parts clauses and never thousands, and a superscript or a circled number is not a digit.
const KEPT_APART = /[，\p{No}]/u;
const plainer: Record<string, string> = { '’': "'", '‘': "'", '‑': '-', '−': '-' };

function foldCharacter(character: string): string {
  const folded = simplified().get(character) ?? plainer[character] ?? character.normalize('NFKC').toLowerCase();
  return folded.length === character.length && !KEPT_APART.test(character) ? folded : character;
}

/** By UTF-16 code, filled in as characters are met. */
const foldedCodes = new Uint16Array(0x10000);

/** Like `normalise`, but every character keeps its offset, so that a match can be found in the original. */
export function fold(text: string): string {
  let folded = '';
  let from = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    foldedCodes[code] ||= foldCharacter(text.charAt(at)).charCodeAt(0);
    const plain = foldedCodes[code] ?? code;
    if (plain === code) continue;
    folded += text.slice(from, at) + String.fromCharCode(plain);
    from = at + 1;
  }
  return folded + text.slice(from);
}

const variants = once(() => {
  const table = new Map<string, string[]>();
  for (const [variant, plain] of simplified()) table.set(plain, [...(table.get(plain) ?? [plain]), variant]);
  return table;
});

/** The ways of writing a Simplified character, itself first, for looking in text that has not been normalised. */
export const variantsOf = (character: string) => variants().get(character) ?? [character];

export function isTraditional(text: string): boolean {
  return [...text].some((character) => simplified().has(character));
}
