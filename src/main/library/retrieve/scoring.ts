import { cosine, type Embedder, meanOf } from '../../models/embedder';
import { normalise } from '../../text/normalise';
import { isChinese, TRANSLATED } from '../../text/terms';
import type { StoredPassage } from '../documents/passages';
import { type Mention, type Query, SYNONYM_WORTH, type TermCounts } from './query';

export interface Embedded {
  embedder: Embedder;
  vector: Float32Array;
}

// BM25's constants, and a typical passage's count of terms.
const SATURATION = 0.9;
const LENGTH_EFFECT = 0.5;
const TYPICAL_LENGTH = { latin: 50, chinese: 150 };
/** In a library of a few passages every word that it holds would otherwise count as common. */
const FEWEST_PASSAGES = 30;
/** A question says "I" where a rule says "you". */
const PERSONS = new Set(['i', 'me', 'my', 'we', 'our', 'you', 'your']);
/** Cutting a word short is a rough stemmer, and quick enough to run on every candidate. */
const LETTERS_KEPT = 5;
/** A passage that scores less has nothing to do with the query. */
export const RELEVANT = 0.3;

export const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

/** BM25's inverse document frequency. */
const rarityOf = (holding: number, total: number) =>
  Math.log(1 + (Math.max(total, holding) - holding + 0.5) / (holding + 0.5));

/** Each form's worth is scaled by its rarity. A translation never counts as rarer than the likeliest one in use. */
export function weighed(mention: Mention, { total: held, holding }: TermCounts) {
  const { weight, forms } = mention;
  const total = Math.max(held, FEWEST_PASSAGES);
  const commonest = Math.max(...forms.filter(({ worth }) => worth > SYNONYM_WORTH).map(({ term }) => holding(term)));
  const full = rarityOf(commonest, total);
  const gains = forms.map(({ term, worth }, i) => {
    const own = rarityOf(holding(term), total);
    return { term, gain: weight * worth * (i === 0 ? own : Math.min(own, (own + full) / 2)) };
  });
  return { ...mention, gains, full: weight * full, inLibrary: commonest > 0 };
}

/** Neighbouring words, small ones too: "apply for", "can claim". */
function pairsOf(text: string): string[] {
  const words = (normalise(text).match(/[a-z\d]+|[\u3400-\u9fff]/g) ?? [])
    .filter((word) => !PERSONS.has(word))
    .map((word) => word.slice(0, LETTERS_KEPT));
  return words.slice(1).map((word, i) => `${words[i]} ${word}`);
}

/** What scoring needs of a passage, whatever the query. Its terms are those of its name and headings, then of each window. */
function profileOf({ terms, text, place, vectors }: StoredPassage) {
  const [heading = [], ...windows] = terms;
  const all = terms.flat();
  const frequency = new Map<string, number>();
  for (const term of all) frequency.set(term, (frequency.get(term) ?? 0) + 1);
  const own = all.filter((term) => !term.startsWith(TRANSLATED));
  const script = own.filter(isChinese).length > own.length / 4 ? 'chinese' : 'latin';
  return {
    frequency,
    script,
    damping: SATURATION * (1 - LENGTH_EFFECT + (LENGTH_EFFECT * own.length) / TYPICAL_LENGTH[script]),
    windows: windows.map((window) => new Set([...heading, ...window])),
    inOrder: ` ${own.join(' ')} `,
    pairs: new Set(pairsOf([...place.headings, text].join(' '))),
    gist: vectors && meanOf(vectors.windows),
  } as const;
}
const profiles = new WeakMap<StoredPassage, ReturnType<typeof profileOf>>();

/**
 * Scores passages from 0 to about 1, by their words and their meaning. It adds scores, not ranks. Both are on a fixed
 * scale, so the one that has found something decides: across languages few words match and meaning leads, and an exact
 * code outweighs a vague likeness.
 */
export function scorerFor({ text, mentions, phrases, counts }: Query, asked?: Embedded) {
  const wanted = mentions.map((mention) => weighed(mention, counts));
  const attainable = {
    chinese: sum(wanted.map(({ full }) => full)) || 1,
    latin: sum(wanted.map(({ full, fragment }) => (fragment ? 0 : full))) || 1,
  };
  const pairs = [...new Set(pairsOf(text))];
  const shareOf = <Item>(items: Item[], held: (item: Item) => boolean) =>
    items.filter(held).length / (items.length || 1);

  return (passage: StoredPassage): number => {
    const profile = profiles.get(passage) ?? profileOf(passage);
    profiles.set(passage, profile);
    const { frequency, damping } = profile;
    const present = wanted
      .map(({ gains }) => gains.filter(({ term }) => frequency.has(term)))
      .filter(({ length }) => length);
    const earned = (share: (term: string) => number) =>
      sum(present.map((gains) => Math.max(...gains.map(({ term, gain }) => gain * share(term))))) /
      attainable[profile.script];
    const saturated = (times = 0) => (times * (SATURATION + 1)) / (times + damping);
    const byWording =
      0.25 * earned((term) => saturated(frequency.get(term))) +
      0.55 * Math.max(0, ...profile.windows.map((held) => earned((term) => Number(held.has(term))))) +
      0.15 * shareOf(phrases, ([a, b]) => profile.inOrder.includes(` ${a} ${b} `)) +
      0.2 * shareOf(pairs, (pair) => profile.pairs.has(pair));

    const { vectors } = passage;
    // A passage that is still waiting for its vectors is taken to mean what its words suggest.
    if (!asked || !profile.gist || vectors?.embedder !== asked.embedder.id) return 0.075 + 0.75 * byWording;
    const near = (vector: Float32Array) => asked.embedder.closeness(cosine(asked.vector, vector));
    return (byWording + 0.2 * near(profile.gist) + 0.8 * Math.max(...vectors.windows.map(near))) / 2;
  };
}
