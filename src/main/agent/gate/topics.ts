import lists from '@resources/text/questions.json';
import { once } from '@shared/once';
import { findFigures } from '../../text/figures/find';
import { type Part, wording } from '../../text/question';
import { contentWords, isStopWord } from '../../text/words';
import type { GateContext } from './context';

const concepts = once(() =>
  lists.concepts.map((list, rank) => {
    const entries = list.split(' ');
    return {
      name: `concept ${rank}`,
      stems: new Set(contentWords(entries.filter((entry) => /^[a-z]/.test(entry)).join(' '))),
      chinese: entries.filter((entry) => !/^[a-z]/.test(entry)),
    };
  }),
);

const commonWords = once(() => new Set(contentWords(lists.commonWords)));

/** Names are cut into single characters, so Chinese is also taken two characters at a time. */
function pairsIn(folded: string): string[] {
  const pairs = Array.from(folded.matchAll(/(?=(\p{Script=Han}{2}))/gu), ([, pair = '']) => pair);
  return pairs.filter((pair) => !isStopWord(pair) && ![...pair].some(isStopWord));
}

/** Enough of a text to tell what it is about. */
const SAMPLE = 3000;

export interface Topics {
  words: Set<string>;
  /** The groups of related words that it touches, by which "kids" meets "dependants". */
  concepts: Set<string>;
  /** How many of its words belong to a consultant's trade. */
  tradeWords: number;
  folded: string;
}

export function topicsOf(whole: string): Topics {
  const folded = whole.slice(0, SAMPLE);
  const all = contentWords(folded);
  const hits = concepts().flatMap(({ name, stems, chinese }) =>
    [...all.filter((word) => stems.has(word)), ...chinese.filter((word) => folded.includes(word))].map(() => name),
  );
  const words = [...all, ...pairsIn(folded)].filter((word) => word.length > 1 && !commonWords().has(word));
  return { folded, words: new Set(words), concepts: new Set(hits), tradeWords: hits.length };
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

/** Those of the `wanted` figures that a reply neither gives nor says in words what stands in place of. */
export function unmet(wanted: Part['asks'], text: string, folded: string): Part['asks'] {
  if (!wanted.length || wording.depends.test(folded)) return [];
  const figures = findFigures(text.slice(0, 5000), { loose: true });
  const missing = wanted.filter(
    ({ kinds, answered }) => !figures.some(({ kind }) => kinds.includes(kind)) && !answered.test(folded),
  );
  // A number with no unit may be any one of them.
  const bare = figures.filter(
    ({ kind, loose, noun, text }) => kind === 'count' && !loose && !noun && !/^\d{3}$/.test(text),
  );
  return bare.length >= missing.length ? [] : missing;
}

/** Small talk, a question back and an honest "the library does not say" owe no answer. */
export function owesAnswer(folded: string, { question, intent }: GateContext): boolean {
  if (!question.trim() || !folded.trim() || ['CHAT', 'CLARIFICATION', 'CONFIRMATION'].includes(intent)) return false;
  return !wording.declines.test(folded.slice(0, 5000)) && !/\?\W*$/.test(folded.slice(-12));
}
