import { mkdirSync, renameSync, rmSync, symlinkSync, utimesSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openNodeDesk } from '../../../src/main/cli/session';
import { scratchFolder, testDesk } from '../../support/desk';
import { libraryOf } from '../../support/library';

const outcomes = (results) => Object.fromEntries(results.map(({ path, status }) => [basename(path), status]));
const many = Object.fromEntries(Array.from({ length: 12 }, (_, i) => [`rule-${i}.txt`, `Rule number ${i} applies.`]));
const eventually = (check) => vi.waitFor(check, { timeout: 60_000, interval: 100 });

/** A desk that does `act` as its third file is about to be read. */
function interruptedDesk(act) {
  const folder = scratchFolder();
  const desk = openNodeDesk(folder, { notify: ({ job, done }) => job === 'import' && done === 2 && act(desk) });
  return { desk, folder };
}

test('a bad file, a lock file and a looping link do not stop the rest', async () => {
  const { source, add } = await libraryOf();
  for (const [name, text] of Object.entries({
    'a.docx': 'broken',
    '~$b.docx': 'lock',
    'c.txt': '',
    'd.txt': 'The fee is $50.',
  }))
    writeFileSync(join(source, name), text);
  symlinkSync(source, join(source, 'loop'), 'junction');
  expect(outcomes(await add([source, join(source, 'absent.txt')]))).toEqual({
    'a.docx': 'failed',
    '~$b.docx': 'skipped',
    'c.txt': 'failed',
    'd.txt': 'ready',
    loop: 'skipped',
    'absent.txt': 'failed',
  });
});

test('an edit that keeps the size and the time is still read, and the old words go', async () => {
  const { source, add, search, best } = await libraryOf({ 'fees.txt': 'The fee is $50.' });
  const file = join(source, 'fees.txt');
  utimesSync(file, 1000, 1000);
  expect(outcomes(await add())).toEqual({ 'fees.txt': 'unchanged' });
  writeFileSync(file, 'The fee is $60.');
  utimesSync(file, 1000, 1000);
  expect(outcomes(await add())).toEqual({ 'fees.txt': 'ready' });
  expect((await search('fee')).hits).toMatchObject([{ text: 'The fee is $60.' }]);

  writeFileSync(file, '');
  await add();
  expect(await best('fee')).toBeUndefined();
});

test('a citation finds its words after an edit, and says when they are gone', async () => {
  const { source, add, best, library } = await libraryOf({
    'fees.md': '# A\nThe fee is $50.\n\n# B\nAppeal in 21 days.',
  });
  const { documentId, passageId } = await best('appeal');
  writeFileSync(join(source, 'fees.md'), '# New\nWelcome.\n\n# A\nThe fee is $60.\n\n# B\nAppeal in 21 days.');
  await add();
  expect((await library.view({ documentId, passageId, quote: '21 days' })).cited).toBe(2);
  expect((await library.view({ documentId, passageId, quote: 'is $50' })).cited).toBeUndefined();
  await library.remove({ ids: [documentId] });
  expect(await library.view({ documentId, quote: '' })).toBeNull();
});

test('cancelling keeps what was read and queues nothing', async () => {
  const { desk } = interruptedDesk(({ library }) => library.cancelImport());
  onTestFinished(() => desk.close());
  await desk.library.import({ paths: [scratchFolder(many)], clientId: null });
  expect(await desk.library.status()).toMatchObject({ documents: 2, waiting: 0 });
  expect((await desk.library.search({ text: 'rule', clientId: null })).hits).toHaveLength(2);
});

test('what has been read is found while the import goes on', async () => {
  let found;
  const { desk } = interruptedDesk(({ library }) => {
    found = library.search({ text: 'rule', clientId: null });
  });
  onTestFinished(() => desk.close());
  await desk.library.import({ paths: [scratchFolder(many)], clientId: null });
  expect((await found).hits.length).toBeGreaterThanOrEqual(2);
});

test('an import that was cut short goes on when the window next opens', async () => {
  let closed;
  const { desk, folder } = interruptedDesk((running) => {
    closed ??= running.close();
  });
  await desk.library.import({ paths: [scratchFolder(many)], clientId: null }).catch(() => {});
  await closed;

  const reopened = testDesk({ folder }).desk;
  expect((await reopened.library.status()).waiting).toBe(10);
  reopened.start();
  await eventually(async () =>
    expect((await reopened.library.search({ text: 'rule', clientId: null, limit: 20 })).hits).toHaveLength(12),
  );
});

test('a watched folder’s changes, moves and removals are followed', async () => {
  const { desk, library, source, listed, best } = await libraryOf({
    'a.txt': 'Apples cost $1.',
    'b.txt': 'Beans cost $2.',
    'c.txt': 'Corn costs $3.',
  });
  desk.start();
  await library.watch({ path: source, clientId: null });
  const [, b] = await listed();
  await library.edit({ id: b.id, effectiveFrom: '2020-01-01' });

  writeFileSync(join(source, 'a.txt'), 'Apples cost $9.');
  mkdirSync(join(source, 'inner'));
  renameSync(join(source, 'b.txt'), join(source, 'inner', 'pulses.txt'));
  rmSync(join(source, 'c.txt'));
  await eventually(async () =>
    expect(await listed()).toMatchObject([
      { name: 'a.txt' },
      { name: 'pulses.txt', id: b.id, effectiveFrom: '2020-01-01' },
    ]),
  );
  await eventually(async () => expect((await best('apples')).text).toContain('$9'));
  expect((await best('pulses')).text).toContain('Beans');
});

test('an unplugged drive drops nothing, an emptied folder drops all, and a removed document stays out', async () => {
  const { library, source, listed } = await libraryOf({ 'drive/a.txt': 'Apples.', 'drive/b.txt': 'Beans.' });
  const drive = join(source, 'drive');
  const scan = () => library.watch({ path: drive, clientId: null });
  await scan();
  await library.remove({ ids: [(await listed())[1].id] });

  renameSync(drive, join(source, 'away'));
  expect(await library.folders({ clientId: null })).toMatchObject([{ reachable: false }]);
  mkdirSync(drive);
  await scan();
  rmSync(drive, { recursive: true });
  renameSync(join(source, 'away'), drive);
  await scan();
  expect(await listed()).toMatchObject([{ name: 'a.txt' }]);

  for (const name of ['a.txt', 'b.txt']) rmSync(join(drive, name));
  await scan();
  expect(await listed()).toEqual([]);
});

test('the sample is marked, offers questions, and leaves without the user’s documents', async () => {
  const { library, listed } = await libraryOf({ 'own.txt': 'Our own.' });
  await library.loadSample();
  expect((await listed()).filter(({ origin }) => origin !== 'sample')).toHaveLength(1);
  expect((await listed()).filter(({ standing }) => standing)).toMatchObject([{ name: 'sample-charges-2024.md' }]);
  expect((await library.sampleQuestions()).zh).not.toEqual([]);
  await library.removeSample();
  expect(await listed()).toMatchObject([{ name: 'own.txt' }]);
  expect(await library.sampleQuestions()).toEqual({ en: [], zh: [] });
});
