import { expect, test } from 'vitest';
import { contextThatFits, recommendedFor } from '../../../src/main/models/capacity';
import { footprintOf } from '../../../src/main/models/ollama/footprint';

/** What a machine sold with so many gigabytes reports, less what its graphics keep. */
const machine = (gigabytes) => gigabytes * 2 ** 30 * 0.93;
const model = (parameters, shape = {}) => ({
  'general.parameter_count': parameters,
  ...Object.fromEntries(Object.entries(shape).map(([key, value]) => [`some.${key}`, value])),
});
const dense = { block_count: 36, 'attention.head_count_kv': 8, 'attention.key_length': 128 };
const hybrid = {
  block_count: 32,
  full_attention_interval: 4,
  'attention.head_count_kv': 4,
  'attention.key_length': 256,
};
const ungrouped = { block_count: 32, 'attention.head_count': 32, embedding_length: 4096 };

test.each([
  ['a 9B model that says no more', model(9e9), 6.6e9, 16, 16_384],
  ['a dense 9B model', model(9e9, dense), 6.6e9, 16, 16_384],
  ['a dense 9B model', model(9e9, dense), 6.6e9, 32, 32_768],
  ['a dense 9B model', model(9e9, dense), 6.6e9, 8, 8192],
  ['a hybrid 9B model', model(9e9, hybrid), 6.6e9, 16, 32_768],
  ['a 7B model that caches every head', model(7e9, ungrouped), 3.8e9, 16, 8192],
  ['a model sold as 3B', model(3.21e9, dense), 2e9, 64, 8192],
])('%s gets the context that fits (%#)', (_, info, bytes, gigabytes, tokens) => {
  expect(contextThatFits(footprintOf(info, bytes), machine(gigabytes))).toBe(tokens);
});

test.each([
  [16, 'qwen3.5:9b', true],
  [8, 'qwen3.5:4b', true],
  [4, 'qwen3.5:2b', false],
])('with %d GB, %s is offered first', (gigabytes, name, fits) => {
  expect(recommendedFor(machine(gigabytes))[0]).toMatchObject({ name, fits });
});
