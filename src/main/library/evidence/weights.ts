import fitted from '@resources/evidence/weights.json';

export type Weights = Record<string, number>;

/** Fitted by `npm run fit:evidence`, once with an embedder and once without. */
export const weights: Record<'hybrid' | 'keyword', { ranking: Weights; judging: Weights }> = fitted;

export function weigh(signs: object, by: Weights): number {
  return Object.entries(signs).reduce((sum, [name, value]) => sum + (by[name] ?? 0) * Number(value), by.bias ?? 0);
}
