import type { Intent } from '@shared/intent';
import { readExamples } from './examples';
import { gramsOf } from './features';
import { plainForm } from './message';

/** Compares wordings by their shared words and pairs of words, the rare ones counting most. */
export function openLikeness() {
  const examples = readExamples().map((example) => ({ ...example, grams: gramsOf(plainForm(example.text)) }));
  const holders = new Map<string, number[]>();
  for (const [index, { grams }] of examples.entries()) {
    for (const gram of grams) holders.get(gram)?.push(index) ?? holders.set(gram, [index]);
  }
  const rarity = (gram: string) => Math.log(examples.length / (2 + (holders.get(gram)?.length ?? 0)));
  const mass = (grams: Iterable<string>) => [...grams].reduce((sum, gram) => sum + rarity(gram), 0);
  const masses = examples.map(({ grams }) => mass(grams));

  return {
    nearestExamples(grams: Set<string>, count: number): Intent['nearest'] {
      const shared = new Map<number, number>();
      for (const gram of grams) {
        const weight = rarity(gram);
        for (const index of holders.get(gram) ?? []) shared.set(index, (shared.get(index) ?? 0) + weight);
      }
      const own = mass(grams);
      return [...shared]
        .map(([index, sum]) => ({ example: examples[index], similarity: sum / Math.sqrt(own * (masses[index] ?? 1)) }))
        .sort((a, b) => b.similarity - a.similarity)
        .slice(0, count)
        .flatMap(({ example, similarity }) =>
          example ? [{ text: example.text, type: example.type, similarity }] : [],
        );
    },
  };
}
export type Likeness = ReturnType<typeof openLikeness>;
