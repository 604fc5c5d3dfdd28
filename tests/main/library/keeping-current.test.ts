import { mkdirSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { countUnembedded, embedSome } from '../../../src/main/library/importing/embedding';
import { scratchFolder, testParts } from '../../support/desk';
import { libraryOf } from '../../support/library';

const drive = vi.hoisted(() => ({ falters: false }));
vi.mock('node:fs', async (original) => {
  const fs = await original();
  return {
    ...fs,
    createReadStream(...given) {
      if (drive.falters) throw new Error('EIO: i/o error, read');
      return fs.createReadStream(...given);
    },
  };
});

test('importing a folder does not take a client’s watched folder inside it for the practice or another client', async () => {
  const { desk, library, add, search } = await libraryOf();
  const office = scratchFolder({ 'fees.txt': 'The fee is $50.', 'wu/letter.txt': 'Quixotl owes a fee.' });
  const [wu, eze] = [await desk.clients.open({ name: 'Wu' }), await desk.clients.open({ name: 'Eze' })];
  await library.watch({ path: join(office, 'wu'), clientId: wu.id });
  for (const clientId of [null, eze.id]) {
    expect(await add([office], clientId)).toMatchObject([{ status: 'ready' }, { status: 'skipped' }]);
    expect((await search('quixotl', { clientId })).hits).toEqual([]);
  }
  expect(await add([office], wu.id)).toMatchObject([{ status: 'ready' }, { status: 'unchanged' }]);
});

test('a mount point that holds only a system file drops nothing', async () => {
  const { library, source, listed } = await libraryOf({ 'drive/a.txt': 'Apples.' });
  const path = join(source, 'drive');
  await library.watch({ path, clientId: null });
  renameSync(path, join(source, 'away'));
  mkdirSync(path);
  writeFileSync(join(path, '.DS_Store'), 'x');
  await library.watch({ path, clientId: null });
  expect(await listed()).toMatchObject([{ name: 'a.txt', status: 'ready' }]);
});

test('stopping a scan does not cost a moved document its mark', async () => {
  const { library, reader } = testParts();
  const source = scratchFolder({ 'old.txt': 'The fee was $40.' });
  await library.watch(source, null);
  const [{ id }] = await library.shelf.list(null);
  library.shelf.edit({ id, superseded: true });
  renameSync(join(source, 'old.txt'), join(source, 'retired.txt'));
  writeFileSync(join(source, 'new.txt'), 'Apples.');

  vi.spyOn(reader, 'read').mockImplementationOnce(() => {
    void library.cancelImport();
    return Promise.reject(new Error('stopped'));
  });
  await library.watch(source, null);
  await library.watch(source, null);
  expect(await library.shelf.list(null)).toMatchObject([{}, { id, name: 'retired.txt', superseded: true }]);
});

test('a document removed while it is being read stays out', async () => {
  const { library, reader } = testParts();
  const { read } = reader;
  vi.spyOn(reader, 'read').mockImplementationOnce(async (...given) => {
    await library.shelf.remove((await library.shelf.list(null))[0].id);
    return read(...given);
  });
  await library.watch(scratchFolder({ 'letter.txt': 'Quixotl owes a fee.' }), null);
  expect(await library.shelf.list(null)).toEqual([]);
});

test('a file that could not be opened is tried again by the next scan, though it has not changed', async () => {
  const { library } = testParts();
  const source = scratchFolder({ 'fees.txt': 'The fee is $50.' });
  drive.falters = true;
  await library.watch(source, null).finally(() => {
    drive.falters = false;
  });
  expect(await library.shelf.list(null)).toMatchObject([{ status: 'failed' }]);
  await library.watch(source, null);
  expect(await library.shelf.list(null)).toMatchObject([{ status: 'ready' }]);
});

test('the user’s date outlasts an edit of the file, but not a new edition', async () => {
  const edition = (date, fee) => `# Fees\nEffective from ${date}.\n\nThe fee is $${fee}.`;
  const { library, source, add, listed } = await libraryOf({ 'fees.md': edition('1 July 2020', 50) });
  await library.edit({ id: (await listed())[0].id, effectiveFrom: '2020-08-01' });
  for (const [text, effectiveFrom] of [
    [edition('1 July 2020', 55), '2020-08-01'],
    [edition('1 July 2022', 60), '2022-07-01'],
  ]) {
    writeFileSync(join(source, 'fees.md'), text);
    await add();
    expect(await listed()).toMatchObject([{ effectiveFrom }]);
  }
});

test('a file named through a link to its folder is not a second document', async () => {
  const { source, add } = await libraryOf({ 'fees.txt': 'The fee is $50.' });
  const link = join(scratchFolder(), 'link');
  symlinkSync(source, link, 'junction');
  expect(await add([join(link, 'fees.txt')])).toMatchObject([{ status: 'unchanged' }]);
});

test.runIf(process.platform === 'linux')('a name in GBK is not reported as a missing file', async () => {
  const { source, add } = await libraryOf();
  const file = Buffer.concat([Buffer.from(`${source}/`), Buffer.from('b7d1d3c3', 'hex'), Buffer.from('.txt')]);
  writeFileSync(file, 'The fee is $50.');
  const results = await add().finally(() => rmSync(file));
  expect(results).toMatchObject([{ status: 'failed', reason: { en: expect.stringContaining('Rename') } }]);
});

test('a passage that took another’s id during embedding does not get its vectors', async () => {
  const { library, database } = testParts();
  await library.shelf.addText('Fees', 'The fee is $50.', null);
  const embedder = {
    id: 'test',
    async embed(texts) {
      database.run("UPDATE passages SET text = 'Zebras graze.'");
      return texts.map(() => Float32Array.of(1, 0));
    },
  };
  for (const waiting of [1, 0]) {
    await embedSome(database, embedder, new AbortController().signal);
    expect(countUnembedded(database, embedder)).toBe(waiting);
  }
});

test('what an earlier reader stored is read again where the file is still there, and kept where it is not', async () => {
  const { database, library } = testParts();
  const source = scratchFolder({ 'kept.txt': 'The mooring fee is $90.', 'gone.txt': 'The slipway fee is $35.' });
  await library.import([source], { clientId: null });
  database.run('UPDATE documents SET reader = 1');
  database.run("UPDATE passages SET text = replace(text, '$', 'misread ')");
  rmSync(join(source, 'gone.txt'));

  library.start();
  const found = async (text) => (await library.search({ text, clientId: null, limit: 1 })).hits[0].text;
  await expect.poll(() => found('mooring'), { timeout: 30_000 }).toBe('The mooring fee is $90.');
  expect(await found('slipway')).toBe('The slipway fee is misread 35.');
});
