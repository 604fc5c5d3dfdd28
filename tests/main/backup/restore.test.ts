import { cpSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { betweenRevisions } from '../../../src/main/library/documents/revisions';
import { layoutOf } from '../../../src/main/platform/folders';
import { appRoot } from '../../../src/main/platform/resources';
import { connect } from '../../../src/main/store/database';
import { migrations } from '../../../src/main/store/migrations';
import { openStore } from '../../../src/main/store/open';
import { filesSetAside } from '../../../src/main/store/set-aside';
import { damageTable } from '../../support/damage';
import { briefdesk, scratchFolder, testDesk } from '../../support/desk';

const names = async (desk) => (await desk.clients.list()).map(({ name }) => name).sort();
const found = async (desk, text) => (await desk.library.search({ text, clientId: null })).hits.map((hit) => hit.text);
const addText = (desk, text) => desk.library.addText({ title: text, text, clientId: null });

async function backedUp(settings = {}) {
  const opened = testDesk();
  const client = await opened.desk.clients.open({ name: 'Before' });
  await opened.desk.settings.update(settings);
  const { path } = await opened.desk.backups.write({ path: join(scratchFolder(), "陈's backup") });
  return { ...opened, client, path };
}

it('brings a practice to a new folder, searchable and with its settings', async () => {
  const { desk } = testDesk();
  await addText(desk, 'The lodgement fee is $415.');
  await desk.settings.update({ theme: 'dark' });
  const { id } = await desk.conversations.create({ clientId: (await desk.clients.open({ name: '陈女士' })).id });
  const turn = await desk.conversations.ask({ conversationId: id, text: 'What is the lodgement fee?' });
  const file = { path: join(scratchFolder(), 'all'), passphrase: 'correct horse' };
  await desk.backups.write(file);

  const other = testDesk().desk;
  await addText(other, 'Parking costs $9 an hour.');
  expect(await other.backups.restore(file)).toMatchObject({
    clients: 1,
    conversations: 1,
    documents: 1,
    encrypted: true,
  });
  expect(await other.conversations.turn({ id: turn.id })).toEqual(turn);
  expect(await found(other, 'lodgement')).toEqual([expect.stringContaining('$415')]);
  expect(await found(other, 'parking')).toEqual([]);
  expect((await other.settings.get()).theme).toBe('dark');
});

it('keeps what it replaces, so that a restore can be undone', async () => {
  const { desk, path } = await backedUp();
  await desk.clients.open({ name: 'After' });
  const { replaced } = await desk.backups.restore({ path });
  expect(await names(desk)).toEqual(['Before']);
  await desk.backups.restore({ path: replaced });
  expect(await names(desk)).toEqual(['After', 'Before']);
});

it('is seen by a desk that has the folder open, which goes on working', async () => {
  const { desk, path, folder } = await backedUp();
  await addText(desk, 'Parking costs $9 an hour.');
  expect((await briefdesk(['restore', path, '--data', folder])).status).toBe(0);
  expect(await found(desk, 'parking')).toEqual([]);
  await desk.clients.open({ name: 'Later' });
  expect(await names(testDesk({ folder }).desk)).toEqual(['Before', 'Later']);
});

it('waits for a document that is half written, which would be left with half its passages', async () => {
  const { desk, path, folder, notices } = await backedUp();
  await desk.clients.open({ name: 'After' });
  let restoring;
  await betweenRevisions(layoutOf(folder), async () => {
    restoring = desk.backups.restore({ path });
    await vi.waitUntil(() => notices.some(({ job, done }) => job === 'restore' && done === 2), 60_000);
    expect(await names(desk)).toEqual(['After', 'Before']);
  });
  await restoring;
  expect(await names(desk)).toEqual(['Before']);
});

it('does not replace a good backup with the empty store that follows damage', async () => {
  const { path } = await backedUp();
  const { desk } = testDesk({ folder: scratchFolder({ 'briefdesk.db': 'not a database'.repeat(100) }) });
  await expect(desk.backups.write({ path })).rejects.toMatchObject({ code: 'awaits-restore' });
  expect(await desk.backups.restore({ path })).toMatchObject({ clients: 1 });
  expect(await desk.backups.write({ path })).toMatchObject({ clients: 1 });
});

describe('never opens the network', () => {
  const on = { allowClaude: true, allowRemoteOllama: true, allowWeb: true };
  const off = { allowClaude: false, allowRemoteOllama: false, allowWeb: false };

  it('by a switch, or by lifting a client’s mark', async () => {
    const { desk, path, client } = await backedUp(on);
    await desk.settings.update(off);
    await desk.clients.update({ id: client.id, localOnly: true });
    await desk.backups.restore({ path });
    expect(await desk.settings.get()).toMatchObject(off);
    expect(await desk.clients.list()).toMatchObject([{ localOnly: true }]);
  });

  it('to an address other than the one that was allowed', async () => {
    const { desk, path } = await backedUp({
      ...on,
      ollamaHost: 'http://127.0.0.1:1',
      outsideUrl: 'http://127.0.0.1:2',
    });
    await desk.settings.update({ ollamaHost: 'http://127.0.0.1:3', outsideUrl: 'http://127.0.0.1:4' });
    await desk.backups.restore({ path });
    expect(await desk.settings.get()).toMatchObject({ ...off, allowClaude: true });
  });
});

it('replaces nothing with a file that does not verify', async () => {
  const { desk, path, folder } = await backedUp();
  await desk.clients.open({ name: 'After' });
  const files = scratchFolder({ cut: readFileSync(path).subarray(0, -40), text: 'Dear Sir', empty: '' });
  connect(join(files, 'foreign')).exec('CREATE TABLE clients (x); PRAGMA user_version = 1');
  const newer = layoutOf(scratchFolder());
  openStore({ layout: newer }, [...migrations, 'CREATE TABLE later (x)']).close();

  for (const [file, code] of [
    [join(files, 'cut'), 'backup-damaged'],
    [join(files, 'text'), 'not-a-backup'],
    [join(files, 'empty'), 'not-a-backup'],
    [join(files, 'foreign'), 'not-a-backup'],
    [join(files, 'gone', 'missing'), 'no-such-backup'],
    [files, 'not-a-backup'],
    [layoutOf(folder).database, 'not-a-backup'],
    [newer.database, 'newer-backup'],
  ])
    await expect(desk.backups.restore({ path: file }), file).rejects.toMatchObject({ code });
  expect(await names(desk)).toEqual(['After', 'Before']);
  expect(await desk.backups.copies()).toEqual([]);
});

it('writes a backup over an older backup, and over nothing else', async () => {
  const { desk, path, folder } = await backedUp();
  await desk.backups.write({ path });
  const letter = join(scratchFolder({ 'letter.txt': 'Dear Sir' }), 'letter.txt');
  for (const taken of [letter, folder, layoutOf(folder).database])
    await expect(desk.backups.write({ path: taken })).rejects.toMatchObject({ code: 'would-overwrite' });
  expect(readFileSync(letter, 'utf8')).toBe('Dear Sir');
});

it('does not let a mistyped data folder, or another practice, replace a good backup unasked', async () => {
  const { path } = await backedUp();
  const good = readFileSync(path);
  const mistyped = ['backup', path, '--data', join(scratchFolder(), 'dta')];
  expect(await briefdesk(mistyped)).toMatchObject({ status: 1, stderr: expect.stringMatching(/is empty.*--replace/) });
  const { desk: other } = await backedUp();
  await expect(other.backups.write({ path })).rejects.toMatchObject({ code: 'replaces-another' });
  expect(readFileSync(path).equals(good)).toBe(true);
  expect(await other.backups.write({ path, replace: true })).toMatchObject({ clients: 1 });
});

it('knows a backup from the first release for its own practice’s, and for no other’s', async () => {
  const folder = scratchFolder();
  cpSync(join(appRoot, 'tests/fixtures/formats/1'), folder, { recursive: true });
  const file = { path: join(folder, 'encrypted.briefdesk'), passphrase: 'made up' };
  const { desk: other } = await backedUp();
  await expect(other.backups.write(file)).rejects.toMatchObject({ code: 'replaces-another' });
  await expect(other.backups.write({ path: file.path })).rejects.toMatchObject({ code: 'replaces-unknown' });
  expect(await testDesk({ folder }).desk.backups.write(file)).toMatchObject({ clients: 1 });
});

it('mends a damaged store, of which doctor has warned and no backup can be made', async () => {
  const { path } = await backedUp();
  const folder = scratchFolder();
  const run = (...args) => briefdesk([...args, '--data', folder]);
  await run('doctor');
  damageTable(layoutOf(folder).database, 'notes');
  expect(await run('doctor')).toMatchObject({ status: 1, stderr: expect.stringMatching(/damaged.*briefdesk restore/) });

  const { desk } = testDesk({ folder });
  await expect(desk.backups.writeDaily()).rejects.toMatchObject({ code: 'store-damaged' });
  const { replaced } = await desk.backups.restore({ path });
  expect(filesSetAside(layoutOf(folder))).toContain(replaced);
  expect(existsSync(replaced)).toBe(true);
  expect(await names(desk)).toEqual(['Before']);
  expect((await desk.health.check())[0].detail.en).toMatch(/set aside/);
});
