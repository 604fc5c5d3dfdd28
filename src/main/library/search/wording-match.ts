import { isChinese, TRANSLATED } from '../../text/terms';
import type { Passage } from '../readers/reader';
import { phrasingMatcher } from './phrasing';
import type { Mention, Question } from './question';
import { rarityOf, type TermCounts } from './rarity';

/** How well a passage's words answer to a question's, each from 0 to about 1. */
export interface WordingMatch {
  /** BM25, as a share of what the question's words could earn. */
  passage: number;
  /** The share of the question that the best single window holds, with the headings. */
  window: number;
  /** The share of the question's neighbouring content words that are neighbours here too. */
  phrases: number;
  phrasing: number;
}

// BM25's constants, and a typical passage's count of terms.
const SATURATION = 0.9;
const LENGTH_EFFECT = 0.5;
const TYPICAL_LENGTH = { latin: 50, chinese: 150 };
/** In a library of a few passages every word that it holds would otherwise count as common. */
const FEWEST_PASSAGES = 30;

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

/** Each form's worth is scaled by its rarity. A translation never counts as rarer than the likeliest one in use. */
function weighed({ weight, forms, fragment }: Mention, { total: held, holding }: TermCounts) {
  const total = Math.max(held, FEWEST_PASSAGES);
  const commonest = Math.max(...forms.filter(({ worth }) => worth > 0.4).map(({ term }) => holding(term)));
  const full = rarityOf(commonest, total);
  const gains = forms.map(({ term, worth }, i) => {
    const own = rarityOf(holding(term), total);
    return { term, gain: weight * worth * (i === 0 ? own : Math.min(own, (own + full) / 2)) };
  });
  return { fragment, gains, full: weight * full };
}

/** A passage's terms are those of its name and headings, then those of each window. */
export function wordingMatcher(
  { mentions, phrases, texts }: Question,
  counts: TermCounts,
): (passage: Passage & { terms: string[][] }) => WordingMatch {
  const wanted = mentions.map((mention) => weighed(mention, counts));
  const attainable = {
    chinese: sum(wanted.map(({ full }) => full)) || 1,
    latin: sum(wanted.map(({ full, fragment }) => (fragment ? 0 : full))) || 1,
  };
  const earned = (share: (term: string) => number) =>
    sum(wanted.map(({ gains }) => Math.max(...gains.map(({ term, gain }) => gain * share(term)))));

  const matchPhrasing = phrasingMatcher(texts[0] ?? '');

  return ({ terms, text, place }) => {
    const [heading = [], ...windows] = terms;
    const all = terms.flat();
    const frequency = new Map<string, number>();
    for (const term of all) frequency.set(term, (frequency.get(term) ?? 0) + 1);
    const own = all.filter((term) => !term.startsWith(TRANSLATED));
    const script = own.filter(isChinese).length > own.length / 4 ? 'chinese' : 'latin';
    const damping = SATURATION * (1 - LENGTH_EFFECT + (LENGTH_EFFECT * own.length) / TYPICAL_LENGTH[script]);
    const inWindows = windows.map((window) => {
      const held = new Set([...heading, ...window]);
      return earned((term) => Number(held.has(term)));
    });
    const inOrder = ` ${own.join(' ')} `;
    return {
      passage:
        earned((term) => {
          const times = frequency.get(term) ?? 0;
          return (times * (SATURATION + 1)) / (times + damping);
        }) / attainable[script],
      window: Math.max(0, ...inWindows) / attainable[script],
      phrases: phrases.filter(([a, b]) => inOrder.includes(` ${a} ${b} `)).length / (phrases.length || 1),
      phrasing: matchPhrasing([...place.headings, text].join(' ')),
    };
  };
}
