import type { ArmName, Estimate, Report } from '@shared/calls/learning';

const ALPHA = 0.05;
/** Fewer conversations than this give no estimate. */
const FEWEST = 5;
/** Head-to-head results within this of even are no difference worth acting on. */
const NEGLIGIBLE = 0.1;

/**
 * Whether `share` is ruled out by `hits` in `trials`. The likelihood ratio, averaged over all other shares, is a
 * martingale under `share`, so by Ville's inequality it ever passes 1 / ALPHA with a chance of at most ALPHA, however
 * often it is looked at.
 */
function refuter(hits: number, trials: number): (share: number) => boolean {
  let logMixture = -Math.log(trials + 1);
  for (let i = 1; i <= hits; i++) logMixture += Math.log(i / (trials - hits + i));
  return (share) => logMixture - hits * Math.log(share) - (trials - hits) * Math.log(1 - share) >= -Math.log(ALPHA);
}

/** A share, with an interval that holds at every look. */
export function shareOf(hits: number, trials: number): Estimate {
  if (trials < FEWEST) return null;
  const isRuledOut = refuter(hits, trials);
  const value = hits / trials;
  function edge(towards: number): number {
    let [inside, outside] = [value, towards];
    while (Math.abs(inside - outside) > 1e-4) {
      const middle = (inside + outside) / 2;
      [inside, outside] = isRuledOut(middle) ? [inside, middle] : [middle, outside];
    }
    return outside;
  }
  return { value, low: edge(0), high: edge(1) };
}

export function verdictOn({ a, b }: Record<ArmName, number>): Report['verdict'] {
  const isRuledOut = refuter(b, a + b);
  if (isRuledOut(0.5)) return a > b ? 'a' : 'b';
  return isRuledOut(0.5 - NEGLIGIBLE) && isRuledOut(0.5 + NEGLIGIBLE) ? 'no-difference' : 'not-enough-data';
}

/** A mean of values that cannot be negative, with Student's interval. */
export function meanOf(values: number[]): Estimate {
  const count = values.length;
  if (count < FEWEST) return null;
  const value = values.reduce((sum, one) => sum + one, 0) / count;
  const freedom = count - 1;
  const variance = values.reduce((sum, one) => sum + (one - value) ** 2, 0) / freedom;
  // The series for Student's 97.5% point, good to 0.01 from four degrees of freedom.
  const quantile = 1.96 + 2.372 / freedom + 2.823 / freedom ** 2 + 2.556 / freedom ** 3;
  const margin = quantile * Math.sqrt(variance / count);
  return { value, low: Math.max(0, value - margin), high: value + margin };
}
