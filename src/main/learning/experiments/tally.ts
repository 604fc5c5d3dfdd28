import type { ArmName, Experiment } from '@shared/calls/learning';

/** A rating of a reply from this arm or, side by side, a vote for it. */
export interface Opinion {
  conversationId: string;
  arm: ArmName;
  good: boolean;
}

/**
 * Counts opinions, given in the order that they came. Turns of one conversation share a client and a subject, and tend
 * to go the same way, so only its first opinion counts.
 */
export function tally(kind: Experiment['kind'], opinions: Opinion[]) {
  const heard = new Set<string>();
  const first: Record<ArmName, boolean[]> = { a: [], b: [] };
  for (const { conversationId, arm, good } of opinions) {
    if (!heard.has(conversationId)) first[arm].push(good);
    heard.add(conversationId);
  }

  // Assigned conversations are paired off across the arms in order; a pair that agrees is no win for either.
  const winsOf = (arm: ArmName, rival: ArmName) =>
    first[arm].filter((good, place) => kind === 'side-by-side' || (good && first[rival][place] === false)).length;
  const satisfied = (arm: ArmName) => ({
    hits: first[arm].filter(Boolean).length,
    trials: kind === 'side-by-side' ? heard.size : first[arm].length,
  });
  return { wins: { a: winsOf('a', 'b'), b: winsOf('b', 'a') }, satisfied };
}
