const Z = 1.96;

/** A figure from `count` questions with its 95% interval; null when there are none to take it from. */
export type Estimate = { value: number; low: number; high: number; count: number } | null;

/** Wilson's interval, which stays sound for few questions and for shares near none or all. */
export function shareOf(outcomes: boolean[]): Estimate {
  const count = outcomes.length;
  if (count === 0) return null;
  const hits = outcomes.filter(Boolean).length;
  const middle = (hits + Z ** 2 / 2) / (count + Z ** 2);
  const margin = (Z / (count + Z ** 2)) * Math.sqrt((hits * (count - hits)) / count + Z ** 2 / 4);
  return { value: hits / count, low: Math.max(0, middle - margin), high: Math.min(1, middle + margin), count };
}

/** The interval is between two ranks, and so assumes nothing of how the values are spread. */
export function medianOf(values: number[]): Estimate {
  const count = values.length;
  if (count === 0) return null;
  const sorted = values.toSorted((a, b) => a - b);
  const at = (rank: number) => sorted[Math.min(count - 1, Math.max(0, rank))] ?? 0;
  const outer = Math.round((count - Z * Math.sqrt(count)) / 2) - 1;
  const value = (at(Math.floor((count - 1) / 2)) + at(Math.floor(count / 2))) / 2;
  return { value, low: at(outer), high: at(count - 1 - outer), count };
}

export function withInterval(estimate: Estimate, show: (value: number) => string): string {
  return estimate ? `${show(estimate.value)} (${show(estimate.low)} to ${show(estimate.high)})` : '–';
}
