import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { expect, onTestFinished, test } from 'vitest';
import { z } from 'zod';
import { layoutOf } from '../../../src/main/platform/folders';
import { appRoot } from '../../../src/main/platform/resources';
import { connect } from '../../../src/main/store/database';
import { briefdesk, scratchFolder } from '../../support/desk';
import { libraryOf } from '../../support/library';
import { scriptedOllama } from '../../support/scripted-ollama';

const rules = Array.from({ length: 45 }, (_, n) => `## Rule ${n}\n\nVessel number ${n} keeps to berth ${n}.`);

/** A practice with two made-up clients, one of them local only. */
async function practice() {
  const opened = await libraryOf({ 'fees.md': 'The harbour permit costs $640.', 'rules.md': rules.join('\n\n') });
  const ids = {};
  for (const [name, text] of Object.entries({
    Okafor: 'The Quixotl clinic charges $75.',
    Zelkova: 'Zelkova owes $31.',
  })) {
    ids[name] = (await opened.desk.clients.open({ name })).id;
    await opened.add([scratchFolder({ [`${name}.txt`]: text })], ids[name]);
    const write = { kind: 'deadline', title: 'Biometrics', date: new Date().toISOString().slice(0, 10) };
    await opened.desk.clients.save({ clientId: ids[name], write });
  }
  await opened.desk.clients.update({ id: ids.Zelkova, localOnly: true });
  return { ...opened, ids };
}

async function assistant(folder, ...options) {
  const client = new Client({ name: 'test', version: '1' });
  const args = [join(appRoot, 'bin/briefdesk.js'), 'mcp', '--data', folder, ...options];
  await client.connect(new StdioClientTransport({ command: process.execPath, args, env: process.env }));
  onTestFinished(() => client.close());
  async function use(name, input = {}) {
    const { isError, content, structuredContent } = await client.callTool({ name, arguments: input });
    return isError ? { error: content[0].text } : structuredContent;
  }
  return { client, use };
}

test('it is off until allowed, sees only the practice, and stops when leave is withdrawn', async () => {
  const { desk, folder } = await practice();
  expect(await briefdesk(['mcp', '--data', folder])).toEqual({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('Settings › Privacy'),
  });
  await desk.settings.update({ allowMcp: true });
  const { client, use } = await assistant(folder);
  expect((await client.listTools()).tools.map(({ annotations }) => annotations.readOnlyHint)).toEqual(
    Array(5).fill(true),
  );

  expect((await use('search_library', { query: 'harbour permit' })).hits[0].document).toBe('fees.md');
  const first = await use('read_document', { document: 'rules' });
  const rest = await use('read_document', { document: first.documentId, from: first.next });
  expect([first.passages.length + rest.passages.length, rest.next]).toEqual([rules.length, undefined]);
  expect(await use('ask', { question: 'How much does the harbour permit cost?' })).toMatchObject({
    text: expect.stringContaining('$640'),
    citations: [{ document: 'fees.md' }],
  });
  expect((await use('check_draft', { text: 'The harbour permit costs $460.' })).figures).toMatchObject([
    { status: 'unsupported' },
  ]);

  const seen = [
    await use('list_documents'),
    await use('search_library', { query: 'clinic charges owes' }),
    await use('ask', { question: 'What is due this week?' }),
    await use('ask', { question: 'Which clients have deadlines coming up?' }),
    await use('check_draft', { text: 'The clinic charges $80.' }),
  ];
  expect(JSON.stringify(seen)).not.toMatch(/Okafor|Zelkova|Quixotl|Biometrics/);
  expect((await use('read_document', { document: 'Okafor.txt' })).error).toContain('Okafor.txt');

  await desk.settings.update({ allowMcp: false });
  expect((await use('search_library', { query: 'harbour' })).error).toContain('Settings › Privacy');
});

test('started for one client it sees their file, stores and offers nothing, and never serves a local-only one', async () => {
  const { desk, folder, ids } = await practice();
  const refused = await briefdesk(['mcp', '--allow', '--client', 'Zelkova', '--data', folder]);
  expect([refused.status, refused.stderr]).toEqual([1, expect.stringContaining('local only')]);

  const ollama = await scriptedOllama([
    { calls: [{ name: 'save_note', arguments: { text: 'Paid.' } }] },
    'It charges $75. [1]',
  ]);
  await desk.settings.update({ ...ollama.settings, allowWeb: true, outsideEngine: 'searxng', outsideUrl: ollama.url });
  const { use } = await assistant(folder, '--allow', '--client', 'Okafor');
  expect((await use('list_documents')).documents.map(({ document }) => document)).toEqual([
    'Okafor.txt',
    'fees.md',
    'rules.md',
  ]);

  const store = connect(layoutOf(folder).database);
  const writes = () => store.get(z.unknown(), 'PRAGMA data_version');
  const before = writes();
  const { text } = await use('ask', { question: 'She is 31. Please save a note of what the Quixotl clinic charges.' });
  expect([text, writes()]).toEqual([expect.stringContaining('$75'), before]);
  const offered = ollama.chats[0].tools.map((tool) => tool.function.name);
  expect(offered).toContain('read_client_file');
  expect(offered.filter((name) => /save|outside|experience/.test(name))).toEqual([]);

  await desk.clients.update({ id: ids.Okafor, localOnly: true });
  expect((await use('list_documents')).error).toContain('local only');
});

test('until it is allowed, it does not even say who is a client', async () => {
  const { folder } = await practice();
  const refusalFor = async (name) => (await briefdesk(['mcp', '--client', name, '--data', folder])).stderr;
  expect(await refusalFor('Nobody')).toBe(await refusalFor('Okafor'));
});

test('what becomes a client’s while it runs is shown no longer', async () => {
  const { desk, folder, ids, listed } = await practice();
  const [forPractice, forOkafor] = await Promise.all([
    assistant(folder, '--allow'),
    assistant(folder, '--allow', '--client', 'Okafor'),
  ]);
  const question = 'How much does the harbour permit cost?';
  const { documentId } = (await forPractice.use('search_library', { query: question })).hits[0];
  const { id: conversationId } = await desk.conversations.create({ clientId: null });
  await desk.kept.approve({ turnId: (await desk.conversations.ask({ conversationId, text: question })).id });
  expect((await forOkafor.use('ask', { question })).text).toContain('$640');

  await desk.library.move({ ids: [documentId], clientId: ids.Zelkova });
  expect(await listed(ids.Zelkova)).toHaveLength(2);
  for (const { use } of [forPractice, forOkafor]) {
    const seen = [
      await use('list_documents'),
      await use('search_library', { query: question, clientId: ids.Zelkova }),
      await use('read_document', { document: documentId }),
      await use('ask', { question }),
      await use('ask', { question: 'What do Zelkova.txt and @fees say is owed?' }),
      await use('check_draft', { text: 'The harbour permit costs $460. She owes $13.' }),
    ];
    expect(JSON.stringify(seen)).not.toMatch(/\$640|\$31|fees\.md|owes \$3/);
  }

  await desk.clients.merge({ id: ids.Zelkova, intoId: ids.Okafor });
  expect((await forOkafor.use('list_documents')).error).toContain('local only');
});

test('what was corrected or approved before someone became a client does not name them afterwards', async () => {
  const { desk, folder } = await practice();
  const question = 'How much does the harbour permit cost?';
  const { id: conversationId } = await desk.conversations.create({ clientId: null });
  const { id: turnId } = await desk.conversations.ask({ conversationId, text: question });
  const correction = 'The harbour permit costs $655, as Ilse Marchetti found when she was refused.';
  await desk.learning.rate({ turnId, rating: 'wrong', correction });
  const aboutHer = 'Which berth does vessel number 7 keep to?';
  const ollama = await scriptedOllama(['Vessel number 7, Ilse Marchetti’s, keeps to berth 7. [1]']);
  await desk.settings.update(ollama.settings);
  const approved = await desk.conversations.ask({ conversationId, text: aboutHer });
  expect(approved.text).toContain('Marchetti');
  await desk.kept.approve({ turnId: approved.id });
  await desk.settings.update({ model: 'none' });
  await desk.clients.update({ id: (await desk.clients.open({ name: 'Ilse Marchetti' })).id, localOnly: true });

  const { use } = await assistant(folder, '--allow');
  const answers = JSON.stringify([await use('ask', { question }), await use('ask', { question: aboutHer })]);
  expect(answers).toMatch(/\$655.*berth 7/);
  expect(answers).not.toContain('Marchetti');
});
