import type { Step } from '@shared/turn';

const searching = ['search', 'experience', 'outside', 'search_library', 'recall_experience', 'search_outside'];

const sum = (values: (number | undefined)[]) => values.reduce((total: number, value = 0) => total + value, 0);

/** The time that `steps` cover. They may overlap, or lie one within another. */
function covered(steps: Step[]): number {
  let [total, reached] = [0, 0];
  for (const { startMs, ms } of steps.toSorted((a, b) => a.startMs - b.startMs)) {
    total += Math.max(0, startMs + ms - Math.max(startMs, reached));
    reached = Math.max(reached, startMs + ms);
  }
  return total;
}

/** Where a turn's time went. `unsplit` is a model's time that its server did not account for. */
export function timeSplit(steps: Step[], totalMs: number) {
  const calls = steps.filter(({ kind }) => kind === 'model');
  const [load = 0, read = 0, write = 0] = (['loadMs', 'readMs', 'writeMs'] as const).map((part) =>
    sum(calls.map(({ usage }) => usage?.[part])),
  );
  const search = covered(steps.filter(({ kind, name }) => searching.includes(kind === 'tool' ? (name ?? '') : kind)));
  const unsplit = Math.max(0, covered(calls) - load - read - write);
  const other = Math.max(0, totalMs - search - load - read - write - unsplit);
  return { search, load, read, write, unsplit, other };
}
