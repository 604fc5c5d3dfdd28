import type { Source } from '@shared/turn';
import { contentWords } from '../text/words';

const MIN_SHARE = 0.5;
const FIGURE_WEIGHT = 4;

const termsOf = (text: string) => new Set(contentWords(text.replace(/(?<=\d),(?=\d{3})/g, '')));
const weightOf = (term: string) => (/\d/.test(term) ? FIGURE_WEIGHT : 1);
const total = (terms: string[]) => terms.reduce((sum, term) => sum + weightOf(term), 0);

/** The source that a sentence plainly draws on, for a model that forgot its citation mark. */
export function sourceOf(sentence: string, sources: Source[]): Source | undefined {
  const terms = [...termsOf(sentence)];
  const figures = terms.filter((term) => /\d/.test(term));
  let best: Source | undefined;
  let bestShare = 0;
  for (const source of sources) {
    const held = termsOf(source.text);
    // A mark would lend a source's authority to a figure that it does not hold.
    if (!figures.every((figure) => held.has(figure))) continue;
    const share = total(terms.filter((term) => held.has(term))) / Math.max(1, total(terms));
    if (share > bestShare) [best, bestShare] = [source, share];
  }
  return bestShare >= (figures.length > 0 ? MIN_SHARE / 2 : MIN_SHARE) ? best : undefined;
}
