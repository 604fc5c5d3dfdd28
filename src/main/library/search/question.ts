import { synonymsOf } from '../../text/synonyms';
import { codesIn, isChinese, pairsIn, TRANSLATED, translatorFor } from '../../text/terms';
import { contentWords } from '../../text/words';

/** One thing that a question mentions. A passage may hold it in any of several forms, each with its own worth. */
export interface Mention {
  weight: number;
  /** The first form is the question's own. */
  forms: { term: string; worth: number }[];
  /** A pair of characters that is not a word: evidence within Chinese, and none across languages. */
  fragment?: boolean;
}

export interface Question {
  mentions: Mention[];
  /** Words that stand next to each other in the question. */
  phrases: [string, string][];
  /** What to embed: the question, and for a follow-up the question after its context. */
  texts: string[];
}

const MAX_CHARACTERS = 2000;
const MAX_MENTIONS = 120;
/** Of the latest earlier message, and of the one before it. */
const CONTEXT_WEIGHTS = [0.5, 0.2];
const FRAGMENT_WEIGHT = 0.4;
const TRANSLATION_WORTH = 0.9;
/** Two Chinese words that share an English meaning. */
const SYNONYM_WORTH = 0.4;
/** The trade's own word for an everyday one. */
const TRADE_WORTH = 0.75;
const IDENTIFIER = /(?<![a-z\d])(?:[a-z]{1,5}-?\d+[a-z]?|\d{3,}[a-z]?)(?![a-z\d])/gi;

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

/** In "and the 190?" the new code takes the place of the old, so the context must not go on asking for the old one. */
function contextFor(text: string, context: string[]): string[] {
  let named = text.normalize('NFKC').search(IDENTIFIER) >= 0;
  return context
    .slice(-CONTEXT_WEIGHTS.length)
    .reverse()
    .map((message) => {
      const plain = message.slice(0, MAX_CHARACTERS).normalize('NFKC');
      const kept = named ? plain.replace(IDENTIFIER, ' ') : plain;
      named ||= plain.search(IDENTIFIER) >= 0;
      return kept;
    });
}

export async function questionOf(whole: string, context: string[] = []): Promise<Question> {
  const text = whole.slice(0, MAX_CHARACTERS);
  const earlier = contextFor(text, context);
  const mentions = new Map<string, Mention>();
  for (const [i, message] of [text, ...earlier].entries()) {
    for (const mention of await mentionsIn(message)) {
      const own = mention.forms[0]?.term ?? '';
      if (!mentions.has(own)) mentions.set(own, { ...mention, weight: mention.weight * (CONTEXT_WEIGHTS[i - 1] ?? 1) });
    }
  }
  const words = contentWords(text).slice(0, MAX_MENTIONS);
  return {
    mentions: [...mentions.values()].slice(0, MAX_MENTIONS),
    phrases: words.slice(1).map((word, i) => [words[i] ?? '', word]),
    texts: earlier.length > 0 ? [text, [...earlier.toReversed(), text].join(' ')] : [text],
  };
}
