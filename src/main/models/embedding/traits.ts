import prefixes from '@resources/embedding/prefixes.json';
import unrelated from '@resources/embedding/unrelated.json';
import { cosine, type Embedder } from '../embedder';

/** What a family of models was trained to see before a question and before a passage. */
export function prefixesFor(modelName: string): { query: string; passage: string } {
  const { query = '', passage = '' } = prefixes.find(({ name }) => new RegExp(name, 'i').test(modelName)) ?? {};
  return { query, passage };
}

/** The cosine that a model gives texts with nothing in common: near 0 for some models, and over 0.7 for others. */
export async function measureFloor(embed: Embedder['embed']): Promise<number> {
  const [queries, passages] = [await embed(unrelated, 'query'), await embed(unrelated, 'passage')];
  const pairs = queries.flatMap((query, i) => passages.filter((_, j) => i !== j).map((other) => cosine(query, other)));
  return Math.min(0.95, pairs.reduce((sum, value) => sum + value, 0) / pairs.length);
}

export const closenessAbove = (floor: number) => (value: number) =>
  Math.min(1, Math.max(0, (value - floor) / (1 - floor)));
