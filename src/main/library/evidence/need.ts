import patterns from '@resources/evidence/questions.json';
import type { Database } from '../../store/database';
import { codesIn } from '../../text/terms';
import { contentWords, inBothForms } from '../../text/words';
import { scopesSeenBy } from '../scope';
import { questionOf } from '../search/question';
import { countTerms, rarityOf } from '../search/rarity';
import { kindsWanted } from './patterns';

/** One thing that the question mentions. */
export interface Topic {
  word: string;
  forms: { term: string; worth: number }[];
  weight: number;
  /** Some passage holds it, so a line that lacks it is likely about something else. */
  inLibrary: boolean;
  /** A code or a proper name, for which no other word can stand. */
  isName: boolean;
  /** From an earlier message. */
  inherited: boolean;
}

/** What a line must hold to answer a question. */
export interface Need {
  text: string;
  /** What to embed: the question, and for a follow-up the question after its context. */
  texts: string[];
  topics: Topic[];
  kinds: string[];
}

// In a library of two passages no word would be rare enough to be missed.
const SMALLEST_LIBRARY = 20;
const LIGHT_WEIGHT = 0.2;
const lightWords = inBothForms(patterns.lightWords);

function namesIn(text: string): Set<string> {
  const capitalised = text.match(/(?<=[\p{Ll},] )\p{Lu}[\p{L}]+(?![-\d])/gu) ?? [];
  const numbers = text.normalize('NFKC').match(/(?<![\d,.$£€¥-])\b\d{3}\b(?![,.]\d|%)|\b[A-Za-z]{1,3}\d+\b/g) ?? [];
  return new Set([...codesIn(text), ...contentWords([...capitalised, ...numbers].join(' '))]);
}

export async function needOf(
  database: Database,
  text: string,
  context: string[],
  clientId: string | null,
): Promise<Need> {
  const { mentions, texts } = await questionOf(text, context);
  const ownMentions = context.length > 0 ? (await questionOf(text)).mentions : mentions;
  const own = new Set(ownMentions.map(({ forms }) => forms[0]?.term));
  const words = mentions.filter(({ fragment }) => !fragment);
  const { total, holding } = countTerms(
    database,
    scopesSeenBy(clientId),
    words.flatMap(({ forms }) => forms.map(({ term }) => term)),
  );
  const said = [...context, text].join('\n').normalize('NFKC');
  const names = namesIn(said);
  const codes = said.match(/\b[a-z]{1,5}-\d+/gi) ?? [];
  // The pieces of `K-41` would count it three times.
  const pieces = new Set(contentWords(codes.join(' ')));
  const spelling = new Map(said.match(/[A-Za-z]+/g)?.map((word) => [contentWords(word)[0], word]));
  for (const code of codes) spelling.set(codesIn(code)[0], code);

  const topics = words.flatMap(({ forms, weight }): Topic[] => {
    const term = forms[0]?.term ?? '';
    if (pieces.has(term)) return [];
    const held = Math.max(...forms.filter(({ worth }) => worth > 0.4).map((form) => holding(form.term)));
    const rarity =
      rarityOf(Math.max(held, 1), Math.max(total + 1, SMALLEST_LIBRARY)) * (lightWords().has(term) ? LIGHT_WEIGHT : 1);
    return [
      {
        word: spelling.get(term) ?? term,
        forms,
        weight: weight * rarity,
        inLibrary: held > 0,
        isName: names.has(term),
        inherited: !own.has(term),
      },
    ];
  });
  // "And for a plumber?" still wants what the question before it wanted, unless it asks for something of its own.
  return { text, texts, topics, kinds: kindsWanted(text) ?? kindsWanted(context.at(-1) ?? '') ?? [] };
}

/** How far a set of terms holds a topic, from 0 to 1. */
export function holds(terms: Set<string>, { forms }: Topic): number {
  return Math.max(0, ...forms.map(({ term, worth }) => (terms.has(term) ? worth : 0)));
}

export const weightOf = (topics: Topic[]) => topics.reduce((sum, { weight }) => sum + weight, 0);

/** The weighted share of the topics that the terms hold. */
export function shareHeld(terms: Set<string>, topics: Topic[]): number {
  const whole = weightOf(topics);
  return whole && topics.reduce((sum, topic) => sum + topic.weight * holds(terms, topic), 0) / whole;
}
