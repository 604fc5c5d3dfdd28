import lists from '@resources/gate/questions.json';
import { contentWords } from '../../../text/words';

const concepts = lists.concepts.map((list, rank) => {
  const entries = list.split(' ');
  return {
    name: `concept ${rank}`,
    stems: new Set(contentWords(entries.filter((entry) => /^[a-z]/.test(entry)).join(' '))),
    chinese: entries.filter((entry) => !/^[a-z]/.test(entry)),
  };
});

/** Enough of a text to tell what it is about. */
const SAMPLE = 3000;

export interface Topics {
  words: Set<string>;
  /** The groups of related words that it touches, by which "kids" meets "dependants". */
  concepts: Set<string>;
  folded: string;
}

export function topicsOf(whole: string): Topics {
  const folded = whole.slice(0, SAMPLE);
  const all = contentWords(folded);
  const touched = concepts.filter(
    ({ stems, chinese }) => all.some((word) => stems.has(word)) || chinese.some((word) => folded.includes(word)),
  );
  return {
    folded,
    words: new Set(all.filter((word) => word.length > 1)),
    concepts: new Set(touched.map(({ name }) => name)),
  };
}

/** Chinese is also looked for unsegmented, since the same characters may be cut differently in another sentence. */
export function mentions(topics: Topics, word: string): boolean {
  return (
    topics.words.has(word) ||
    topics.concepts.has(word) ||
    (/\p{Script=Han}/u.test(word) && topics.folded.includes(word))
  );
}

export const termsOf = ({ words, concepts }: Topics) => [...words, ...concepts];
