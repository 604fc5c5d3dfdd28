import { cosine, type Embedder, meanOf } from '../../models/embedder';
import type { WordingMatch } from './wording-match';

/** How close a passage's meaning is to a question's: as a whole, and in its best window. */
export interface MeaningMatch {
  passage: number;
  window: number;
}

export function meaningMatch(question: Float32Array, windows: Float32Array[], { closeness }: Embedder): MeaningMatch {
  return {
    passage: closeness(cosine(question, meanOf(windows))),
    window: closeness(Math.max(...windows.map((window) => cosine(question, window)))),
  };
}

/**
 * Adds scores, not ranks. Both kinds are on a fixed scale, so the one that has found something decides: across
 * languages few words match and meaning leads, and an exact code outweighs a vague likeness.
 */
export function scoreOf(wording: WordingMatch, meaning?: MeaningMatch): number {
  const byWording = 0.25 * wording.passage + 0.55 * wording.window + 0.15 * wording.phrases + 0.2 * wording.phrasing;
  // A passage that is still waiting for its vectors is taken to mean what its words suggest.
  const byMeaning = meaning ? 0.2 * meaning.passage + 0.8 * meaning.window : 0.15 + 0.5 * byWording;
  return (byWording + byMeaning) / 2;
}

const RELEVANT = 0.3;

export const isRelevant = (score: number) => score >= RELEVANT;
