import { Tokenizer } from '@huggingface/tokenizers';
import { z } from 'zod';

type Vocabulary = [piece: string, score: number][];

const unigramSchema = z.looseObject({
  model: z.looseObject({
    type: z.literal('Unigram'),
    unk_id: z.number().int(),
    vocab: z.custom<Vocabulary>(Array.isArray),
  }),
});

/**
 * For a Unigram model the package builds a trie of the whole vocabulary, which for a multilingual one is most of the
 * embedder's time to start and over 100 MB. Here it is built on a stub, and pieces are looked up in a plain map.
 */
export function tokenizerFrom(description: object): Tokenizer {
  const unigram = unigramSchema.safeParse(description).data?.model;
  if (!unigram) return new Tokenizer(description, {});
  const { vocab, unk_id: unknown } = unigram;
  const tokenizer = new Tokenizer({ ...description, model: { ...unigram, vocab: vocab.slice(0, unknown + 1) } }, {});

  const ids = new Map<string, number>();
  let [longest, lowest] = [0, 0];
  for (const [id, [piece, score]] of vocab.entries()) {
    ids.set(piece, id);
    longest = Math.max(longest, piece.length);
    lowest = Math.min(lowest, score);
  }
  for (const [piece, id] of tokenizer.model?.tokens_to_ids ?? []) ids.set(piece, id);

  function* piecesAt(characters: string[], start: number): Generator<string> {
    let piece = '';
    for (const character of characters.slice(start, start + longest)) {
      piece += character;
      if (ids.has(piece)) yield piece;
    }
  }
  Object.assign(tokenizer.model ?? {}, {
    tokens_to_ids: ids,
    scores: vocab.map(([, score]) => score),
    unk_score: lowest - 10,
    trie: { common_prefix_search: piecesAt },
  });
  return tokenizer;
}
