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

const simplified = readSimplified();

/** The form in which texts are compared: NFKC, lower case, Simplified Chinese. */
export function normalise(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\p{Script=Han}/gu, (character) => simplified.get(character) ?? character);
}

// A Chinese comma parts clauses and never thousands, and a superscript or a circled number is not a digit.
const KEPT_APART = /[，\p{No}]/u;
const plainer: Record<string, string> = { '’': "'", '‘': "'", '‑': '-', '−': '-' };

function foldCharacter(character: string): string {
  const folded = simplified.get(character) ?? plainer[character] ?? character.normalize('NFKC').toLowerCase();
  return folded.length === character.length && !KEPT_APART.test(character) ? folded : character;
}

const foldedCharacters = new Map<string, string>();

/** Like `normalise`, but every character keeps its offset, so that a match can be found in the original. */
export function fold(text: string): string {
  if (!/\P{ASCII}/u.test(text)) return text.toLowerCase();
  const folded: string[] = [];
  for (const character of text) {
    let plain = foldedCharacters.get(character);
    if (plain === undefined) {
      plain = foldCharacter(character);
      foldedCharacters.set(character, plain);
    }
    folded.push(plain);
  }
  return folded.join('');
}

export function isTraditional(text: string): boolean {
  return (text.match(/\p{Script=Han}/gu) ?? []).some((character) => simplified.has(character));
}
