import { expect, test } from 'vitest';
import { openParaphrases } from '../../../src/main/learning/paraphrases';

const paraphrasesOf = openParaphrases({
  settings: { get: () => ({ pack: 'migration' }) },
  embedders: { current: async () => undefined },
});

test.each([
  ['190签证有什么要求？', '申请190需要满足哪些条件', 'same'],
  ['190签证有什么要求？', 'What are the criteria for subclass 190?', 'same'],
  ['190签证有什么要求？', '189签证有什么要求？', undefined],
  ['190签证有什么要求？', '189签证要多少分？', undefined],
  ['190签证有什么要求？', '190签证多少钱？', undefined],
  ['190签证有什么要求？', '190签证的英语要求', undefined],
  ['What is the subclass 500 charge?', '学生签证多少钱', 'same'],
  ['What is the subclass 500 charge?', 'What is the subclass 500 charge for a partner?', undefined],
  ['Can she work on a 600?', 'Can she not work on a 600?', undefined],
  ['Can I go from a 485 to a 189?', 'Can I go from a 189 to a 485?', 'alike'],
  ['How much?', 'What is the fee?', undefined],
])('%s and %s: %s', async (stored, asked, sameness) => {
  const [found] = await paraphrasesOf(asked, [{ stored }], (one) => one.stored);
  expect(found?.sameness).toBe(sameness);
});
