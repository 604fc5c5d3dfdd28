import { Tokenizer } from '@huggingface/tokenizers';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { tokenizerFrom } from '../../../../src/main/models/local/tokenizer';

const pieces = ['<s>', '</s>', '<unk>', '▁', 'a', 'b', 'ab', '▁ab', 'abba', '签', '签证', '𠮷'];
const description = {
  added_tokens: [{ id: 0, content: '<s>', special: true }],
  normalizer: null,
  pre_tokenizer: { type: 'Metaspace', replacement: '▁', add_prefix_space: true },
  post_processor: null,
  decoder: null,
  model: { type: 'Unigram', unk_id: 2, vocab: pieces.map((piece, i) => [piece, -1 - ((i * 7) % 5)]) },
};

test('the lean Unigram tokenizer gives the ids that the package gives', () => {
  const [lean, full] = [tokenizerFrom(description), new Tokenizer(description, {})];
  const text = fc.string({
    unit: fc.constantFrom('a', 'b', ' ', '签', '证', '𠮷', '?', '<s>'),
    maxLength: 30,
    size: 'max',
  });
  fc.assert(fc.property(text, (typed) => void expect(lean.encode(typed).ids).toEqual(full.encode(typed).ids)));
});
