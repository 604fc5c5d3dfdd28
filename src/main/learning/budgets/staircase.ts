import { z } from 'zod';

export const evidenceSchema = z.object({
  signal: z.enum(['good', 'too-long', 'too-short', 'opened', 'restored']),
  /** The budget that the reply was written to, and how much of it was used. */
  budget: z.number(),
  length: z.number(),
});
export type Evidence = z.infer<typeof evidenceSchema>;
export type Signal = Evidence['signal'];

/** Up or down, in steps. */
const PULL: Record<Signal, number> = { good: 0, 'too-long': -1, 'too-short': 1, opened: 0.25, restored: 0.4 };
const LARGEST_STEP = 0.12;
const SMALLEST_STEP = 0.03;
const ON_REVERSAL = 0.6;
const ON_GOOD = 0.9;
const ON_REPEAT = 1.3;
/** A reply written to a budget this far from the present one says nothing about the present one. */
const STALE_RATIO = 1.45;

export const boundsAround = (anchor: number) => ({ least: Math.round(anchor / 2), most: anchor * 2 });

const clamp = (value: number, least: number, most: number) => Math.min(most, Math.max(least, value));

/**
 * Where this evidence, in order, takes a budget. Steps shrink when the user is content or changes direction, so that it
 * settles, and grow again when they keep pulling one way.
 */
export function climb(anchor: number, evidence: Evidence[]): number {
  const { least, most } = boundsAround(anchor);
  let value = anchor;
  let step = LARGEST_STEP;
  let direction = 0;
  for (const { signal, budget, length } of evidence) {
    if (Math.abs(Math.log(budget / value)) > Math.log(STALE_RATIO)) continue;
    const pull = PULL[signal];
    if (signal === 'good') step *= ON_GOOD;
    if (Math.abs(pull) === 1) {
      step *= pull === direction ? ON_REPEAT : direction === 0 ? 1 : ON_REVERSAL;
      direction = pull;
    }
    step = clamp(step, SMALLEST_STEP, LARGEST_STEP);
    // A reply that left half of its room unused was not held back by the budget.
    const weight = signal === 'too-short' && length < budget / 2 ? 0.5 : 1;
    value = clamp(value * (1 + step) ** (pull * weight), least, most);
  }
  return Math.round(value);
}
