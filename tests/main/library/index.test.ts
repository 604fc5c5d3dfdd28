import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { z } from 'zod';
import { readCandidates, readPassages } from '../../../src/main/library/documents/passages';
import { connectTables } from '../../../src/main/library/index/tables';
import { countTerms } from '../../../src/main/library/retrieve/query';
import { forkNode } from '../../../src/main/platform/worker';
import { briefdesk, scratchFolder, testDesk, testParts } from '../../support/desk';
import { filesUnder, libraryOf } from '../../support/library';

const files = { 'fees.txt': 'The fee is $50.', 'appeals.txt': 'Appeal within 21 days.' };

test('a client’s documents reach no other client, and erasing them leaves no byte in the index', async () => {
  const { library, database, layout } = testParts();
  for (const id of ["o'brien", 'wu']) database.run('INSERT INTO clients (id, name) VALUES (?, ?)', id, id);
  const theirs = scratchFolder({ 'letter.txt': 'Quixotl owes a fee.' });
  await library.import([scratchFolder(files)], { clientId: null });
  await library.watch(theirs, "o'brien");
  const found = async (clientId) => (await library.search({ text: 'quixotl fee', clientId, limit: 5 })).hits;
  const [letter] = await found("o'brien");

  expect(letter.document).toBe('letter.txt');
  for (const other of [null, 'wu']) {
    expect(await found(other)).toMatchObject([{ document: 'fees.txt' }]);
    expect(library.around(letter.passageId, 1, other)).toEqual([]);
    await expect(library.watch(theirs, other)).rejects.toMatchObject({ code: 'folder-overlaps' });
  }

  const traces = () => filesUnder(layout.index).filter((file) => readFileSync(file).includes('quixotl'));
  expect(traces()).not.toEqual([]);
  database.run("DELETE FROM clients WHERE id <> 'wu'");
  await library.purge();
  expect(traces()).toEqual([]);
  expect(database.all(z.unknown(), "SELECT * FROM term_counts WHERE scope <> ''")).toEqual([]);
  expect(await found(null)).toHaveLength(1);
});

test('candidates that are read a few at a time come as they would at once, and no client’s with them', async () => {
  const { library, database } = testParts();
  database.run("INSERT INTO clients (id, name) VALUES ('wu', 'Wu')");
  const rules = (name) => Array.from({ length: 9 }, (_, n) => `## ${name} ${n}\n\nBerth ${n} is free.`).join('\n\n');
  await library.import([scratchFolder({ 'a.md': rules('North'), 'b.md': rules('South') })], { clientId: null });
  await library.import([scratchFolder({ 'c.md': rules('Own') })], { clientId: 'wu' });
  const ids = Array.from({ length: 60 }, (_, n) => 30 - (n % 30));
  const read = await readCandidates(database, ids, null);
  expect([read.length, read]).toEqual([18, readPassages(database, ids, null)]);
});

const spoil = (pattern) => (index) => {
  for (const file of filesUnder(index).filter((path) => pattern.test(path))) writeFileSync(file, 'damaged');
};

test.each([
  ['is deleted', (index) => rmSync(index, { recursive: true }), false],
  ['has become a file', (index) => [rmSync(index, { recursive: true }), writeFileSync(index, 'x')], false],
  ['has lost its marker', spoil(/marker/), false],
  ['has damaged data', spoil(/\.lance$/), true],
  ['has damaged manifests', spoil(/\.manifest$/), true],
  [
    'has lost its versions',
    (index) => filesUnder(index).map((file) => file.includes('_versions') && rmSync(file)),
    true,
  ],
])('search mends an index that %s', async (_, damage, setAside) => {
  const { folder } = await libraryOf(files);
  damage(join(folder, 'index'));
  const { desk, notices } = testDesk({ folder });
  expect((await desk.library.search({ text: 'appeal', clientId: null })).hits).toMatchObject([
    { document: 'appeals.txt' },
  ]);
  expect(notices.some(({ kind }) => kind === 'warning')).toBe(setAside);
  expect(filesUnder(folder).some((file) => file.includes(join('practice', 'damaged')))).toBe(setAside);
});

test('a worker that is killed is started again, and one that cannot start is named and harms nothing', async () => {
  const crashing = join(scratchFolder({ 'worker.cjs': "process.kill(process.pid, 'SIGKILL')" }), 'worker.cjs');
  const workers = [];
  let canStart = true;
  function spawn(file, on) {
    if (!file.includes('index-worker')) return forkNode(file, on);
    workers.push(forkNode(canStart ? file : crashing, on));
    return workers.at(-1);
  }
  const { library, notices } = testParts({ spawn });
  await library.import([scratchFolder(files)], { clientId: null });
  const search = () => library.search({ text: 'appeal', clientId: null, limit: 1 });

  workers.at(-1).kill();
  expect((await search()).hits).toHaveLength(1);
  canStart = false;
  workers.at(-1).kill();
  await expect(search()).rejects.toThrow('AVX2');
  canStart = true;
  expect((await search()).hits).toHaveLength(1);
  expect(notices.filter(({ kind }) => kind === 'warning')).toEqual([]);
});

test.each([
  ['has grown gives way to a new one', 1, [false, true]],
  ['is small stays', Infinity, [true]],
])('after compacting, a worker that %s, and no search fails', async (_, maxBytes, expected) => {
  const alive = [];
  function spawn(file, on) {
    const [at, worker] = [alive.push(true) - 1, forkNode(file, on)];
    return { ...worker, kill: () => [alive.fill(false, at, at + 1), worker.kill()] };
  }
  const { open, close } = connectTables(spawn, maxBytes);
  onTestFinished(close);
  const tables = await open(join(scratchFolder(), 'build'));
  for (let id = 1; id <= 10; id++) await tables.addWords([{ id, text: `berth n${id}` }]);

  let changed;
  const tidying = tables.tidy(true).then((result) => {
    changed = result;
  });
  const searching = async () => {
    while (changed === undefined) expect(await tables.holding(['n7'], 5)).toEqual([7]);
  };
  await Promise.all([tidying, searching(), searching()]);
  expect([changed, alive, await tables.holding(['berth'], 20)]).toEqual([
    true,
    expected,
    expect.objectContaining({ length: 10 }),
  ]);
});

test('an index from another state of the store is not believed', async () => {
  const other = await libraryOf({ 'a.txt': 'Zebras graze.', 'b.txt': 'Lions sleep.' });
  const { folder, best } = await libraryOf(files);
  rmSync(join(folder, 'index'), { recursive: true });
  cpSync(join(other.folder, 'index'), join(folder, 'index'), { recursive: true });
  expect((await best('fee')).document).toBe('fees.txt');
});

test('the command line and an open desk import at once, and each finds the other’s', async () => {
  const { folder, add, best, search } = await libraryOf(files);
  await best('fee');
  const shared = scratchFolder(
    Object.fromEntries(Array.from({ length: 20 }, (_, i) => [`${i}.txt`, `Shared rule ${i}.`])),
  );
  const [command] = await Promise.all([
    briefdesk(['import', shared, scratchFolder({ 'cli.txt': 'Ferries sail.' }), '--data', folder]),
    add([shared]),
  ]);
  expect([command.status, command.stderr]).toEqual([0, '']);
  expect((await best('ferries')).document).toBe('cli.txt');
  expect((await search('shared', { limit: 100 })).hits).toHaveLength(20);
});

test('after any run of edits and removals, search, the counts and the store agree', async () => {
  const { library, database } = testParts();
  const source = scratchFolder();
  const held = new Map();
  const change = fc.tuple(
    fc.constantFrom('a.txt', 'b.txt', 'c.txt'),
    fc.constantFrom('apple', 'bean', 'apple bean', null),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(change, { maxLength: 3 }), async (changes) => {
      for (const [name, text] of changes) {
        held.set(name, text);
        if (text) writeFileSync(join(source, name), text);
        else rmSync(join(source, name), { force: true });
      }
      await library.watch(source, null);
      const expected = [...held].filter(([, text]) => text?.includes('bean')).map(([name]) => name);
      const { hits } = await library.search({ text: 'bean', clientId: null, limit: 9 });
      expect(hits.map(({ document }) => document).sort()).toEqual(expected.sort());
      expect(countTerms(database, [''], ['bean']).holding('bean')).toBe(expected.length);
      expect((await library.health()).indexAgrees).toBe(true);
    }),
    { numRuns: 20 },
  );
});
