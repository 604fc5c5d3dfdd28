import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { libraryOf } from '../support/library';

test('the real embedder finds by meaning, across languages, and again after the index is lost', async () => {
  const { search, best, folder, library } = await libraryOf({
    'pets.txt': 'Dogs and cats are quarantined for ten days on arrival.',
    'money.txt': 'Cash above $10,000 must be declared at the border.',
    '驾照.txt': '持外国驾照者，入境后三个月内可以开车。',
  });
  expect(await search('Can I bring my puppy?')).toMatchObject({
    mode: 'hybrid',
    hits: { 0: { document: 'pets.txt' } },
  });
  expect(await search('带多少现金要申报？')).toMatchObject({ relevant: true, hits: { 0: { document: 'money.txt' } } });
  expect((await best('How long may a newcomer drive?')).document).toBe('驾照.txt');
  expect((await search('Who composed the Goldberg Variations?')).relevant).toBe(false);

  rmSync(join(folder, 'index'), { recursive: true });
  expect((await library.status()).unembedded).toBe(0);
  expect((await best('kitten')).document).toBe('pets.txt');
});
