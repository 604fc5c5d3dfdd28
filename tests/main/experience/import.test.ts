import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { teach } from '../../support/casework';
import { briefdesk, scratchFolder, testDesk } from '../../support/desk';

const narratives = JSON.stringify({ 'How to renew a fishing permit?': 'Read the renewal table first.' }, null, 1);
const episodes = JSON.stringify({
  'Task:\nHow to renew a fishing permit?\n\nSubtask: Find the form\nSubtask Instruction: Look in the annex':
    'Annex B has it.',
});

it('imports from a platform’s folder, once however often it is run, and never opens the pickle', async () => {
  const memory = scratchFolder({
    'kb_s2/linux/narrative_memory.json': narratives,
    'kb_s2/linux/episodic_memory.json': episodes,
    'kb_s2/linux/embeddings.pkl/unreadable-as-a-file': '',
  });
  const data = scratchFolder();
  const run = async (...args) =>
    JSON.parse((await briefdesk(['experience', ...args, '--json', '--data', data])).stdout);
  await testDesk({ folder: data }).desk.experience.import({ folder: memory });
  expect(await run('import', memory)).toEqual({ narratives: 1, episodes: 1 });
  expect((await run('search', 'How to renew a fishing permit?')).hits).toMatchObject([
    { kind: 'narrative', text: 'Read the renewal table first.', score: 1 },
    { kind: 'episode', task: 'How to renew a fishing permit? › Find the form: Look in the annex' },
  ]);
});

it.each([
  ['a byte-order mark', `\uFEFF${narratives}`],
  ['UTF-16', Buffer.from(`\uFEFF${narratives}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\uFEFF${narratives}`, 'utf16le').swap16()],
])('reads a file with %s', async (_, content) => {
  const folder = scratchFolder({ 'narrative_memory.json': content });
  expect(await testDesk().desk.experience.import({ folder })).toEqual({ narratives: 1, episodes: 0 });
});

it.each(['{"cut": "sho', '["a list"]', '{"task": {"nested": 1}}', ''])(
  'imports nothing, and overwrites nothing, when a file holds %s',
  async (damaged) => {
    const { experience } = testDesk().desk;
    const folder = scratchFolder({ 'episodic_memory.json': episodes, 'narrative_memory.json': damaged });
    await expect(experience.import({ folder })).rejects.toThrow('narrative_memory.json is not');
    expect(readFileSync(join(folder, 'narrative_memory.json'), 'utf8')).toBe(damaged);
    expect((await experience.list({})).total).toBe(0);
  },
);

it('says so when the folder is wrong or an entry is past the limit', async () => {
  const { desk } = testDesk();
  await expect(desk.experience.import({ folder: scratchFolder() })).rejects.toMatchObject({ code: 'no-memory-files' });
  await expect(desk.experience.import({ folder: join(scratchFolder(), 'x') })).rejects.toMatchObject({
    code: 'no-such-folder',
  });
  await expect(teach(desk, { task: 'x'.repeat(20_001) })).rejects.toMatchObject({ code: 'memory-too-large' });
});
