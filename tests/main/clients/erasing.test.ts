import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { askTask, filesHolding } from '../../support/casework';
import { briefdesk, scratchFolder, testDesk, testParts } from '../../support/desk';

// All names here are made up.
const questionOf = async (desk, turn) => (await desk.conversations.turn(turn)).question;

it('shows what it will black out first, and leaves a name that is only part of other words', async () => {
  const { desk, folder } = testDesk();
  const [other, named] = [
    await askTask(desk, null, '如何提高能力评估的分数'),
    await askTask(desk, null, '高能的签证到期了吗？'),
  ];
  const client = await desk.clients.open({ name: '高能' });
  const shown = await briefdesk(['erase', '--client', '高能', '--data', folder]);
  expect(shown).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/black out.*\[高能\]的签证.*would leave.*提\[高能\]力/s),
  });
  expect(await questionOf(desk, named)).toBe('高能的签证到期了吗？');

  expect((await desk.clients.erase(client)).left.mentions).toContain('如何提高能力评估的分数');
  expect([await questionOf(desk, other), await questionOf(desk, named)]).toEqual([
    '如何提高能力评估的分数',
    '██的签证到期了吗？',
  ]);
});

it('leaves another client’s name, and a namesake’s unless the user says whose it is', async () => {
  const { desk } = testDesk();
  const turn = await askTask(desk, null, 'Li Wei paid. Wei Li did not.');
  const twins = [await askTask(desk, null, '王伟要续签'), await askTask(desk, null, '王伟要离境')];
  const [li, wang] = [await desk.clients.open({ name: 'Li Wei' }), await desk.clients.open({ name: '王伟' })];
  await desk.clients.add({ name: 'Wei Li' });
  await desk.clients.add({ name: '王伟' });
  const { path } = await desk.backups.writeDaily();

  await desk.clients.erase(li);
  const { mentions } = await desk.clients.planErasure(wang);
  expect(mentions.filter(({ chosen, doubt }) => chosen || doubt !== 'namesake')).toEqual([]);
  await desk.clients.erase({
    id: wang.id,
    also: mentions.filter(({ after }) => after.startsWith('要续签')).map(({ key }) => key),
  });

  for (const _store of ['live', 'restored']) {
    expect(await Promise.all([turn, ...twins].map((one) => questionOf(desk, one)))).toEqual([
      '██████ paid. Wei Li did not.',
      '██要续签',
      '王伟要离境',
    ]);
    expect((await desk.clients.list()).map(({ fileNumber }) => fileNumber).sort()).toEqual(['0003', '0004']);
    await desk.backups.restore({ path });
  }
});

it('finds the client’s files in the practice too, spares a guide that they were given, and keeps their folder out', async () => {
  const { desk, folder } = testDesk();
  const source = scratchFolder({ 'guide.txt': 'Lodge online.', 'files/letter.txt': 'The zorvath permit was refused.' });
  const [guide, letter] = [join(source, 'guide.txt'), join(source, 'files/letter.txt')];
  const client = await desk.clients.open({ name: 'Ada Brightwell' });
  await desk.library.import({ paths: [guide], clientId: null });
  await desk.library.import({ paths: [guide, letter], clientId: client.id });
  await desk.library.import({ paths: [source], clientId: null, share: true });
  const { path } = await desk.backups.writeDaily();

  expect(await desk.clients.erase(client)).toMatchObject({
    erased: { practiceDocuments: 1 },
    left: { practiceDocuments: ['guide.txt'] },
  });
  expect(filesHolding(folder, 'zorvath')).toEqual([]);
  await desk.backups.restore({ path });
  await desk.library.watch({ path: source, clientId: null });
  expect(await desk.library.documents({ clientId: null })).toMatchObject([{ name: 'guide.txt' }]);
});

it('finds a client who is only in the automatic backups', async () => {
  const { desk, folder } = testDesk();
  await desk.clients.open({ name: 'Bo Castellan' });
  const { path } = await desk.backups.write({ path: join(scratchFolder(), 'earlier') });
  await desk.clients.open({ name: 'Ada Brightwell' });
  const { replaced } = await desk.backups.restore({ path });
  expect(await desk.clients.onlyInBackups()).toMatchObject([{ name: 'Ada Brightwell' }]);

  expect((await briefdesk(['erase', '--client', 'ada brightwell', '--yes', '--data', folder])).status).toBe(0);
  expect(await desk.backups.restore({ path: replaced })).toMatchObject({ clients: 1 });
});

it('finishes a killed erasure, and clears a killed backup, at the next start of any command', async () => {
  const { desk, folder } = testDesk();
  const { id, name } = await desk.clients.open({ name: 'Ada Brightwell' });
  const { path } = await desk.backups.writeDaily();
  const outside = join(scratchFolder({ 'weekly.0123abcd.part': name, 'weekly.notes.part': 'Not ours' }), 'weekly');
  testParts({ folder }).database.run('INSERT INTO begun_erasures VALUES (?, ?)', id, JSON.stringify({ id, name }));
  mkdirSync(join(folder, 'backups/work'));
  writeFileSync(join(folder, 'backups/work/snapshot.db'), name);
  writeFileSync(join(folder, 'backups/outside'), outside);

  expect(await briefdesk(['due', '--data', folder])).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('now been finished'),
  });
  expect(filesHolding(folder, name)).toEqual([]);
  expect([existsSync(`${outside}.0123abcd.part`), existsSync(`${outside}.notes.part`)]).toEqual([false, true]);
  expect(await desk.backups.restore({ path })).toMatchObject({ clients: 0 });
});
