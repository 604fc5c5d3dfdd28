import type { Turn } from '@shared/turn';

/** A question with its reply, or with the two replies of a side-by-side trial. */
export type Exchange = [Turn] | [Turn, Turn];

function areRivals(first: Turn, second: Turn): boolean {
  if (!first.trial || !second.trial || first.question !== second.question) return false;
  return first.trial.experimentId === second.trial.experimentId && first.trial.arm !== second.trial.arm;
}

/** Pairs from the newest back, so that loading earlier turns never regroups those on screen. */
export function exchangesOf(turns: Turn[]): Exchange[] {
  const exchanges: Exchange[] = [];
  for (const turn of turns.toReversed()) {
    const next = exchanges.at(-1);
    if (next?.length === 1 && areRivals(turn, next[0])) exchanges[exchanges.length - 1] = [turn, next[0]];
    else exchanges.push([turn]);
  }
  return exchanges.reverse();
}
