import type { Pair, Scores } from './card';
import { debertaConfigIn, debertaInputs } from './deberta-graph';
import { loadModel } from './runtime';

export async function loadEntailer(folder: string) {
  const config = debertaConfigIn(folder);
  const { max_position_embeddings: limit, label2id: places } = config;
  const { tokensOf, run } = await loadModel(folder);
  return async ({ premise, hypothesis }: Pair): Promise<Scores> => {
    // One sequence, [CLS] premise [SEP] hypothesis [SEP], in which a long premise gives way.
    const second = tokensOf(hypothesis, limit / 2).slice(1);
    const { data } = await run(debertaInputs([...tokensOf(premise, limit - second.length), ...second], config));
    return { entailment: Number(data[places.entailment]), contradiction: Number(data[places.contradiction]) };
  };
}
