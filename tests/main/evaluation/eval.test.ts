import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { evaluate } from '../../../src/main/evaluation/evaluate';
import { briefdesk, scratchFolder, testDesk } from '../../support/desk';

test('eval marks real turns, and leaves no trace of them in the folder', { timeout: 60_000 }, async () => {
  const files = scratchFolder({
    'harbour.md': '# Harbour\n\nThe mooring fee is $340 a month.\n\nThe slipway closes at 6 pm.',
    'tests.csv': [
      'question,answers,wrong,documents',
      'What is the mooring fee?,340,,harbour.md',
      'When does the slipway close?,7 pm,6 pm,',
      'Who painted the zeppelin fresco?,,,',
    ].join('\n'),
  });
  const folder = scratchFolder();
  await briefdesk(['import', join(files, 'harbour.md'), '--data', folder]);
  const { status, stdout } = await briefdesk(['eval', join(files, 'tests.csv'), '--json', '--data', folder]);

  const { results, summary } = JSON.parse(stdout);
  expect(status).toBe(0);
  expect(results.map(({ verdict }) => verdict)).toEqual(['right', 'wrong', 'declined']);
  expect(summary).toMatchObject({ right: { value: 0.5, count: 2 }, citedRightly: { value: 1 } });
  const stored = readdirSync(folder).filter((name) => name.startsWith('briefdesk.db'));
  expect(stored.map((name) => readFileSync(join(folder, name), 'latin1')).join()).not.toContain('zeppelin');
  expect(await testDesk({ folder }).desk.conversations.list()).toEqual([]);
});

const questions = Array(10).fill({ text: 'Fee?', history: [], answers: ['1'], wrong: [], documents: [] });
const turnThat = (outcome) => ({ text: '1', steps: [], sources: [], ending: { outcome } });

test('a model that keeps failing ends the run', async () => {
  const run = { ask: async () => turnThat('failed'), signal: new AbortController().signal, onProgress() {} };
  expect((await evaluate(questions, run)).results).toHaveLength(3);
});

test('a stop does not wait for the model, and keeps what was done', async () => {
  const stop = new AbortController();
  const replies = [turnThat('answered')];
  const ask = async () => replies.pop() ?? new Promise(() => stop.abort());
  const { summary } = await evaluate(questions, { ask, signal: stop.signal, onProgress() {} });
  expect(summary.right).toMatchObject({ value: 1, count: 1 });
});
