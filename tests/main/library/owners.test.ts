import { readdir } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { expect, it, vi } from 'vitest';
import { walk } from '../../../src/main/library/importing/walk';
import { filesHolding } from '../../support/casework';
import { briefdesk, scratchFolder, testDesk } from '../../support/desk';

vi.mock('node:fs/promises', { spy: true });

// All names here are made up.
async function office() {
  const opened = testDesk();
  const source = scratchFolder({
    'clients/A/letter.txt': 'The zorvath permit was refused.',
    'clients/A/passport.txt': 'The passport runs out in May.',
    'clients/2026 陳靜的材料/体检.txt': '体检已经完成。',
    'clients/Newcomer/offer.txt': 'The offer is open.',
    'downloads/copy.txt': 'The zorvath permit was refused.',
    'fees.txt': 'The lodgement fee is $415.',
  });
  const { clients, library } = opened.desk;
  const [a, chen] = [await clients.open({ name: 'A' }), await clients.open({ name: '陈静' })];
  await library.import({ paths: [join(source, 'clients/A/letter.txt')], clientId: a.id });
  const namesIn = async (clientId) => (await library.documents({ clientId })).map(({ name }) => name).sort();
  return { ...opened, library, source, a, chen, namesIn };
}

it.each(['import', 'watch'])('takes no client’s file, copy or folder into the practice by %s', async (way) => {
  const { library, source, chen, namesIn } = await office();
  await library[way]({ path: source, paths: [source], clientId: null });
  expect(await namesIn(null)).toEqual(['fees.txt', 'offer.txt']);
  expect((await library.search({ text: 'zorvath permit', clientId: chen.id })).hits).toEqual([]);
});

it('offers to file subfolders under their clients, and does so on the command line', async () => {
  const { library, folder, source, a, chen, namesIn } = await office();
  expect(await library.survey({ paths: [source] })).toMatchObject({
    folders: [
      { name: '2026 陳靜的材料', clientId: chen.id },
      { name: 'A', clientId: a.id, files: 2 },
      { name: 'Newcomer', clientId: null, isNamed: false },
    ],
    held: [{ name: 'copy.txt', client: 'A' }],
  });
  await briefdesk(['import', source, '--file-clients', '--data', folder]);
  expect([await namesIn(a.id), await namesIn(chen.id)]).toEqual([['letter.txt', 'passport.txt'], ['体检.txt']]);
});

it('takes a client’s file that is named outright, with a warning and a mark', async () => {
  const { library, source, notices } = await office();
  await library.import({ paths: [join(source, 'clients/A/letter.txt')], clientId: null });
  expect(await library.documents({ clientId: null })).toMatchObject([{ name: 'letter.txt', alsoHeldBy: 'A' }]);
  expect(notices.find(({ kind }) => kind === 'warning').wording.en).toContain('quoted to every client');
});

it('moves a document to a client for good, with its date and collection, and back', async () => {
  const { desk, folder } = testDesk();
  const { library } = desk;
  const source = scratchFolder({ 'letter.txt': 'The zorvath permit was refused.', 'fees.txt': 'The fee is $415.' });
  const client = await desk.clients.open({ name: 'Ada Brightwell' });
  await library.watch({ path: source, clientId: null });
  const { id } = (await library.documents({ clientId: null })).find(({ name }) => name === 'letter.txt');
  await library.editSeveral({ ids: [id], collection: 'Refusals', effectiveFrom: '2020-07-01' });
  const seenBy = async (clientId) => (await library.search({ text: 'zorvath permit', clientId })).hits.length;

  await library.move({ ids: [id], clientId: client.id });
  await library.watch({ path: source, clientId: null });
  expect([await seenBy(null), await seenBy(client.id)]).toEqual([0, 1]);
  expect(await library.documents({ clientId: client.id })).toMatchObject([
    { id, collection: 'Refusals', effectiveFrom: '2020-07-01' },
  ]);
  await library.move({ ids: [id], clientId: null });
  expect(await seenBy(null)).toBe(1);

  await library.move({ ids: [id], clientId: client.id });
  await desk.clients.erase(client);
  expect(filesHolding(folder, 'zorvath')).toEqual([]);
});

it('enters a folder that the listing calls a link though it is none, as Windows does of OneDrive’s', async () => {
  const source = scratchFolder({ 'OneDrive/fees.txt': 'The fee is $415.' });
  vi.mocked(readdir).mockResolvedValueOnce([
    { name: 'OneDrive', isSymbolicLink: () => true, isDirectory: () => false },
  ]);
  const found = await walk([source], scratchFolder(), new AbortController().signal);
  expect(found.map(({ path }) => basename(path))).toEqual(['fees.txt']);
});
