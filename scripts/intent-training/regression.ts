import type { Features } from '../../src/main/agent/intent/features';
import { softmax } from '../../src/main/agent/intent/model';

export interface Sample {
  features: Features;
  label: number;
  share: number;
}

const EPOCHS = 12;
const FIRST_STEP = 0.15;
const DECAY = 0.0005;
// A prime larger than any set of samples, so that stepping by it visits each once, in an order that mixes the types.
const STRIDE = 104_729;

/** Softmax regression by stochastic gradient descent. Nothing in it is random, so a run can be repeated exactly. */
export function fit(samples: Sample[], classes: number): Map<string, number[]> {
  const weights = new Map<string, number[]>();
  const rowOf = (name: string) => {
    const row = weights.get(name) ?? new Array<number>(classes).fill(0);
    weights.set(name, row);
    return row;
  };
  const prepared = samples.map(({ features, ...sample }) => ({
    ...sample,
    terms: Array.from(features, ([name, value]) => ({ row: rowOf(name), value })),
  }));

  const steps = EPOCHS * prepared.length;
  for (let step = 0; step < steps; step++) {
    const { terms, label, share } = prepared[(step * STRIDE) % prepared.length] as (typeof prepared)[number];
    const scores = new Array<number>(classes).fill(0);
    for (const { row, value } of terms) {
      for (let k = 0; k < classes; k++) scores[k] = (scores[k] as number) + (row[k] as number) * value;
    }
    const errors = softmax(scores).map((chance, k) => chance - Number(k === label));
    const rate = FIRST_STEP * share * (1 - step / steps);
    for (const { row, value } of terms) {
      for (let k = 0; k < classes; k++)
        row[k] = (row[k] as number) * (1 - rate * DECAY) - rate * (errors[k] as number) * value;
    }
  }
  return weights;
}

/** The factor on held-out scores that makes their chances truest: temperature scaling. */
export function calibrate(heldOut: { scores: number[]; label: number; share: number }[]): number {
  const loss = (factor: number) =>
    heldOut.reduce(
      (sum, { scores, label, share }) => sum - share * Math.log(softmax(scores.map((s) => s * factor))[label] ?? 0),
      0,
    );
  const tried = Array.from({ length: 40 }, (_, step) => 0.3 + step * 0.05).map((factor) => [factor, loss(factor)]);
  return tried.sort(([, a = 0], [, b = 0]) => a - b)[0]?.[0] ?? 1;
}
