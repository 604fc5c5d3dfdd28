import type { Edit } from '@shared/gate';
import type { Stretch } from '@shared/phrases';

/** A draft in runs, by what going from the edits `before` to those `after` does to it. What both remove is left out. */
export function stretchesOf(draft: string, before: Edit[], after: Edit[]): Stretch[] {
  const cuts = [...new Set([0, draft.length, ...[...before, ...after].flatMap(({ start, end }) => [start, end])])].sort(
    (a, b) => a - b,
  );
  return cuts.slice(0, -1).flatMap((from, at): Stretch[] => {
    const [was, is] = [before, after].map((edits) => edits.find(({ start, end }) => start <= from && from < end));
    if (was && is) return [];
    return [
      { text: draft.slice(from, cuts[at + 1]), fate: is ? 'removed' : was ? 'returned' : 'kept', reason: is?.reason },
    ];
  });
}
