import lists from '@resources/text/stop-words.json';
import { once } from '@shared/once';
import { stemmer } from 'stemmer';
import { normalise } from './normalise';
import { matchesOf } from './span';
import { setOf } from './word-lists';

const stopWords = setOf(`${lists.en} ${lists.zh}`);
const segmenter = once(() => new Intl.Segmenter('zh', { granularity: 'word' }));

// Intl.Segmenter takes quadratic time on a long text, so it is given short runs.
const RUN = /(\p{Script=Han}{1,200})|\d+(?:[.,]\d+)*(?:s\b|(?![a-z\d]))|(?:(?!\p{Script=Han})[\p{L}\p{N}\p{M}])+/gu;

/** In "AUD4,600" the sum is a word of its own. */
const CURRENCY_CODE = /\b(?:aud|usd|hkd|nzd|cad|sgd|gbp|eur|rmb|cny)(?=\d)/g;

export function isStopWord(word: string): boolean {
  return stopWords.has(word);
}

/** The words that carry a text's meaning, in order: normalised, English stemmed, Chinese segmented. */
export function contentWords(text: string): string[] {
  const words: string[] = [];
  for (const [run, han] of matchesOf(normalise(text).replace(CURRENCY_CODE, '$& '), RUN)) {
    if (han) {
      for (const { segment } of segmenter().segment(han)) if (!stopWords.has(segment)) words.push(segment);
    } else if (/^\d/.test(run)) words.push(run.replace(/,(?=\d{3})|\.00$|s$/g, ''));
    else if (!stopWords.has(run)) words.push(stemmer(run));
  }
  return words;
}

/** A list from `resources/`, both as written and as `contentWords` gives it. */
export const inBothForms = (list: string) => once(() => new Set([...contentWords(list), ...list.split(' ')]));
