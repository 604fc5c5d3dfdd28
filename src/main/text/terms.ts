import { normalise } from './normalise';
import { loadDictionary, type Translate } from './translate';
import { contentWords, isStopWord } from './words';

/** Marks an English term that a Chinese passage holds only in translation. */
export const TRANSLATED = '~';

const CHINESE = /[\u3400-\u9fff]+/g;
const HYPHENATED = /[a-z\d]+(?:[-‐‑–][a-z\d]+)+/g;
const LETTERED =
  /(?:\b(?:[Vv]isas?|[Pp]ermits?|[Cc]ategory|[Cc]ategories|[Cc]lass|[Tt]ype|[Tt]ier|[Ss]tream) |[签簽][证證] ?)[A-H](?:(?:, | and | or |[、和或])[A-H])*(?![\w-])|(?<![\w-])[A-H](?:[、和或][A-H])* ?[类類]/g;
const MAX_TERM_LENGTH = 40;

export const isChinese = (term: string) => /^[\u3400-\u9fff]/.test(term);

/** The dictionary is read only for a text that has some Chinese. */
export async function translatorFor(texts: string[]): Promise<Translate> {
  return texts.some((text) => /[\u3400-\u9fff]/.test(text)) ? loadDictionary() : () => [];
}

/** The letters by which a text names kinds of one thing: "Category B", "visa A or C", A类. */
export function lettersNamed(text: string): string[] {
  return [...new Set(text.match(LETTERED)?.flatMap((naming) => naming.match(/\b[A-H]\b/g) ?? []))];
}

/**
 * `K-41` as the one term `k41`, so that it matches itself and `K41` far better than `K-14` or a stray `41`. A kind's
 * letter becomes a term too, since alone it would be dropped as a small word.
 */
export function codesIn(text: string): string[] {
  const hyphenated = (normalise(text).match(HYPHENATED) ?? [])
    .filter((run) => /\d/.test(run) && /^[a-z]{1,5}\d*\W|\d\W[a-z]{1,2}$/.test(run))
    .flatMap((code) => contentWords(code.replace(/\W/g, '')));
  return [...hyphenated, ...lettersNamed(text).map((letter) => `kind0${letter.toLowerCase()}`)];
}

/** Pairs of neighbouring characters, which match however a segmenter has parted the words around them. */
export function pairsIn(text: string): string[] {
  return (normalise(text).match(CHINESE) ?? [])
    .flatMap((run) => Array.from({ length: run.length - 1 }, (_, i) => run.slice(i, i + 2)))
    .filter((pair) => !isStopWord(pair) && ![...pair].every(isStopWord));
}

/** What a text is found by: its words in order, then its codes, character pairs and translations. */
export function termsOf(text: string, translate: Translate): string[] {
  const words = contentWords(text);
  const translations = translate(text);
  const further = [
    ...codesIn(text),
    ...pairsIn(text),
    ...translations.flatMap(({ word, english }) => [word, ...english.map((term) => TRANSLATED + term)]),
  ];
  const held = new Set(words);
  return [...words, ...new Set(further.filter((term) => !held.has(term)))].filter(
    (term) => term.length <= MAX_TERM_LENGTH,
  );
}
