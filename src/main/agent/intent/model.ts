import { type IntentType, intentTypeSchema } from '@shared/intent';
import { z } from 'zod';
import { readResource } from '../../platform/resources';
import type { Features } from './features';

/** A row of weights for each feature: one for each type, then no and yes to `followUp`, then to `agrees`. */
export type Weights = Map<string, number[]>;

export const types = intentTypeSchema.options;
export const heads = {
  type: { start: 0, size: types.length },
  followUp: { start: types.length, size: 2 },
  agrees: { start: types.length + 2, size: 2 },
};
export type Head = keyof typeof heads;
const COLUMNS = heads.agrees.start + heads.agrees.size;

/** Weights are stored as whole numbers of this size. */
export const WEIGHT_UNIT = 0.001;

export interface Odds {
  types: Record<IntentType, number>;
  followUp: number;
  agrees: number;
}

export function softmax(scores: number[]): number[] {
  const top = Math.max(...scores);
  const raised = scores.map((score) => Math.exp(score - top));
  const sum = raised.reduce((total, value) => total + value, 0);
  return raised.map((value) => value / sum);
}

export function scoresOf(weights: Weights, features: Features): number[] {
  const scores = new Array<number>(COLUMNS).fill(0);
  for (const [name, value] of features) {
    weights.get(name)?.forEach((weight, column) => {
      scores[column] = (scores[column] ?? 0) + weight * value;
    });
  }
  return scores;
}

export function oddsOf(scores: number[]): Odds {
  const of = (head: Head) => softmax(scores.slice(heads[head].start, heads[head].start + heads[head].size));
  const shares = of('type').map((share, at) => [types[at], share]);
  return { types: Object.fromEntries(shares), followUp: of('followUp')[1] ?? 0, agrees: of('agrees')[1] ?? 0 };
}

export function rowsIn(name: string): [string, number[]][] {
  return readResource('intents', 'weights', `${name}.tsv`)
    .trimEnd()
    .split('\n')
    .map((line) => {
      const [feature = '', ...cells] = line.split('\t');
      return [feature, cells.map((cell) => Number(cell) * WEIGHT_UNIT)];
    });
}

const rowsSchema = z.array(z.tuple([z.string(), z.array(z.number()).length(COLUMNS)]));

export function readWeights(name: 'words' | 'meaning'): Weights {
  return new Map(rowsSchema.parse(rowsIn(name)));
}
