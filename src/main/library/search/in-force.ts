import type { Hit } from '@shared/passage';
import { restates } from '../documents/matter';
import type { StoredPassage } from '../documents/passages';
import type { Standings } from '../documents/standing';

interface Scored {
  passage: StoredPassage;
  score: number;
  standing?: Hit['standing'];
}

const OUT_OF_FORCE = 0.8;

/** Sorts by score, with a passage that is not in force below whatever stands in its place. */
export function inForceFirst(scored: Scored[], standings: Standings): Scored[] {
  const judged = scored.map((entry) => ({ ...entry, ...standings.of(entry.passage.documentId) }));
  const inForce = judged.filter(({ standing }) => !standing);

  return judged
    .map(({ passage, score, standing, inForceInstead }): Scored => {
      // A notice under another title can restate a single rule and leave the rest of the older document standing.
      const successors = inForce.filter(
        (other) =>
          other.passage.documentId === inForceInstead ||
          ((other.passage.effectiveFrom ?? '') > (passage.effectiveFrom ?? '9') && restates(other.passage, passage)),
      );
      if (!standing && successors.length === 0) return { passage, score };
      const ceiling = successors.length > 0 ? Math.max(...successors.map((other) => other.score)) : score;
      return { passage, score: OUT_OF_FORCE * Math.min(score, ceiling), standing: standing ?? 'superseded' };
    })
    .sort((a, b) => b.score - a.score || (b.passage.effectiveFrom ?? '').localeCompare(a.passage.effectiveFrom ?? ''));
}
