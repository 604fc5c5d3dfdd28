import { z } from 'zod';
import type { Database } from '../../store/database';
import { synonymsOf } from '../../text/synonyms';
import { codesIn, isChinese, pairsIn, TRANSLATED, translatorFor } from '../../text/terms';
import { isEnglishWord } from '../../text/translate';
import { contentWords } from '../../text/words';
import type { Scope } from '../scope';

/** One thing that a query mentions. A passage may hold it in any of several forms, each with its own worth. */
export interface Mention {
  weight: number;
  /** The first form is the query's own. */
  forms: { term: string; worth: number }[];
  /** A pair of characters that is not a word: evidence within Chinese, and none across languages. */
  fragment?: boolean;
  /** Only the background has it. */
  aside?: boolean;
}

export interface TermCounts {
  /** All the passages in the scopes. */
  total: number;
  holding(term: string): number;
}

export interface Query {
  text: string;
  mentions: Mention[];
  /** Words that stand next to each other in it. */
  phrases: [string, string][];
  /** What to embed: the text, and the text with its background. */
  texts: string[];
  counts: TermCounts;
}

/** Words that narrow a query without being asked about: the client's story, or an earlier message. */
export interface Background {
  text: string;
  weight: number;
}

const MAX_CHARACTERS = 2000;
const MAX_MENTIONS = 120;
/** Of the latest earlier message, and of the one before it. */
const CONTEXT_WEIGHTS = [0.5, 0.2];
const FRAGMENT_WEIGHT = 0.4;
const TRANSLATION_WORTH = 0.9;
/** Two Chinese words that share an English meaning. */
export const SYNONYM_WORTH = 0.4;
/** The trade's own word for an everyday one. */
const TRADE_WORTH = 0.75;
const IDENTIFIER = /(?<![a-z\d])(?:[a-z]{1,5}-?\d+[a-z]?|\d{3,}[a-z]?)(?![a-z\d])/gi;
const MAX_RESPELT = 6;

export function countTerms(database: Database, scopes: Scope[], terms: string[]): TermCounts {
  const rows = database.all(
    z.object({ term: z.string(), passages: z.number() }),
    `SELECT term, sum(passages) AS passages FROM term_counts
     WHERE scope IN (SELECT value FROM json_each(?)) AND term IN (SELECT value FROM json_each(?)) GROUP BY term`,
    JSON.stringify(scopes),
    JSON.stringify(['', ...terms]),
  );
  const counts = new Map(rows.map(({ term, passages }) => [term, passages]));
  return { total: counts.get('') ?? 0, holding: (term) => counts.get(term) ?? 0 };
}

/** Every word that is one slip away: a letter dropped, added, changed, or swapped with the next. */
function slipsOf(word: string): string[] {
  return Array.from({ length: word.length }, (_, at) => [word.slice(0, at + 1), word.slice(at + 1)] as const).flatMap(
    ([head, tail]) => [
      head + tail.slice(1),
      head + tail.charAt(1) + tail.charAt(0) + tail.slice(2),
      ...[...'abcdefghijklmnopqrstuvwxyz'].flatMap((letter) => [head + letter + tail, head + letter + tail.slice(1)]),
    ],
  );
}

/** Mends each word that is in neither the library nor the dictionary, if a library word is one slip away. Names are left. */
export async function respelt(database: Database, scopes: Scope[], text: string): Promise<string> {
  const stemOf = (word: string) => contentWords(word)[0] ?? '';
  const words = [...new Set(text.match(/\b[a-z]{5,20}\b|^[A-Z][a-z]{4,19}\b/g))];
  const { holding } = countTerms(database, scopes, words.map(stemOf));
  let mended = text;
  for (const word of words.filter((one) => !holding(stemOf(one))).slice(0, MAX_RESPELT)) {
    const slips = slipsOf(word.toLowerCase()).map((slip) => ({ slip, stem: stemOf(slip) }));
    const counts = countTerms(database, scopes, [...new Set(slips.map(({ stem }) => stem))]);
    const known = slips.filter(({ stem }) => stem && counts.holding(stem));
    if (known.length === 0 || (await isEnglishWord(word))) continue;
    // Several slips share a stem, and the one that the stemmer cut least is the likeliest to be a word.
    const [best] = known.sort(
      (a, b) => counts.holding(b.stem) - counts.holding(a.stem) || a.slip.length - b.slip.length,
    );
    mended = mended.replaceAll(word, best?.slip ?? word);
  }
  return mended;
}

const inBothLanguages = (term: string, worth: number) => [
  { term, worth },
  { term: TRANSLATED + term, worth: TRANSLATION_WORTH * worth },
];

async function mentionsIn(text: string): Promise<Mention[]> {
  const translate = await translatorFor([text]);
  const words = contentWords(text);
  const latin = [...words.filter((word) => !isChinese(word)), ...codesIn(text)].map((term) => ({
    weight: 1,
    forms: [...inBothLanguages(term, 1), ...synonymsOf(term).flatMap((other) => inBothLanguages(other, TRADE_WORTH))],
  }));
  const chinese = translate(text).map(({ word, english }) => {
    // A lone character has many senses, and is often a piece of a name.
    const sureness = word.length > 1 ? 1 : 0.5;
    const forms = english.flatMap((term) => [
      { term, worth: TRANSLATION_WORTH * sureness },
      { term: TRANSLATED + term, worth: SYNONYM_WORTH * sureness },
    ]);
    return { weight: sureness, forms: [{ term: word, worth: 1 }, ...forms] };
  });
  const fragments = [...words.filter(isChinese), ...pairsIn(text)].map((term) => ({
    weight: FRAGMENT_WEIGHT,
    forms: [{ term, worth: 1 }],
    fragment: true,
  }));
  return [...latin, ...chinese, ...fragments];
}

/** Earlier messages, the latest first. In "and the 190?" the new code takes the place of the old, which must not go on being asked for. */
export function backgroundOf(text: string, context: string[]): Background[] {
  let named = text.normalize('NFKC').search(IDENTIFIER) >= 0;
  return context
    .slice(-CONTEXT_WEIGHTS.length)
    .reverse()
    .map((message, i) => {
      const plain = message.slice(0, MAX_CHARACTERS).normalize('NFKC');
      const kept = named ? plain.replace(IDENTIFIER, ' ') : plain;
      named ||= plain.search(IDENTIFIER) >= 0;
      return { text: kept, weight: CONTEXT_WEIGHTS[i] ?? 0 };
    });
}

export async function queryOf(database: Database, scopes: Scope[], whole: string, given: Background[]): Promise<Query> {
  const text = whole.slice(0, MAX_CHARACTERS);
  const background = given.filter((one) => one.text.trim());
  const byTerm = new Map<string, Mention>();
  for (const [i, said] of [{ text, weight: 1 }, ...background].entries()) {
    for (const mention of await mentionsIn(said.text)) {
      const own = mention.forms[0]?.term ?? '';
      if (!byTerm.has(own)) byTerm.set(own, { ...mention, weight: mention.weight * said.weight, aside: i > 0 });
    }
  }
  const mentions = [...byTerm.values()].slice(0, MAX_MENTIONS);
  const words = contentWords(text).slice(0, MAX_MENTIONS);
  const inContext = [...background.map((one) => one.text).reverse(), text].join(' ');
  return {
    text,
    mentions,
    phrases: words.slice(1).map((word, i) => [words[i] ?? '', word]),
    texts: background.length > 0 ? [text, inContext] : [text],
    counts: countTerms(
      database,
      scopes,
      mentions.flatMap(({ forms }) => forms.map(({ term }) => term)),
    ),
  };
}
