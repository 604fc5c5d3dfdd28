import { normalise } from '../../text/normalise';

/** A question says "I" where a rule says "you". */
const PERSONS = new Set(['i', 'me', 'my', 'we', 'our', 'you', 'your']);
/** Cutting a word short is a rough stemmer, and quick enough to run on every candidate. */
const LETTERS_KEPT = 5;

function pairsOf(text: string): string[] {
  const words = (normalise(text).match(/[a-z\d]+|[\u3400-\u9fff]/g) ?? [])
    .filter((word) => !PERSONS.has(word))
    .map((word) => word.slice(0, LETTERS_KEPT));
  return words.slice(1).map((word, i) => `${words[i]} ${word}`);
}

/** Returns the share of a question's neighbouring words, small ones too, that are neighbours in a text: "apply for", "can claim". */
export function phrasingMatcher(question: string): (text: string) => number {
  const wanted = new Set(pairsOf(question));
  return (text) => new Set(pairsOf(text).filter((pair) => wanted.has(pair))).size / (wanted.size || 1);
}
