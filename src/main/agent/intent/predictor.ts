import { cosine, type Embedder } from '../../models/embedder';
import { featuresOf } from './features';
import type { Message } from './message';
import { type Odds, oddsOf, readWeights, rowsIn, scoresOf, type Weights } from './model';
import type { Situation } from './situation';

// Another build of the same model, even a quantised one, gives nearly the same vector. Another model does not.
const SAME_MODEL = 0.95;

export interface Meaning {
  embedder: Embedder;
  vector: Float32Array;
}

/** Applies the weights that were trained with the embedder if this is that embedder, and the others if not. */
export function openPredictor() {
  const weights: { words?: Weights; meaning?: Weights } = {};
  const recognised = new Map<string, boolean>();

  async function wasTrainedWith(embedder: Embedder): Promise<boolean> {
    const known = recognised.get(embedder.id);
    if (known !== undefined) return known;
    const [[sentence, expected] = ['', []]] = rowsIn('probe');
    const [found] = await embedder.embed([sentence], 'query').catch(() => []);
    if (!found) return false;
    const same = found.length === expected.length && cosine(found, Float32Array.from(expected)) > SAME_MODEL;
    recognised.set(embedder.id, same);
    return same;
  }

  return async (message: Message, situation: Situation, meaning?: Meaning): Promise<Odds & { byMeaning: boolean }> => {
    const vector = meaning && (await wasTrainedWith(meaning.embedder)) ? meaning.vector : undefined;
    const name = vector ? 'meaning' : 'words';
    weights[name] ??= readWeights(name);
    return { ...oddsOf(scoresOf(weights[name], featuresOf(message, situation, vector))), byMeaning: Boolean(vector) };
  };
}
