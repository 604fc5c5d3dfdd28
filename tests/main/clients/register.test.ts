import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { daysMeant } from '@shared/typed-day';
import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { deidentify } from '../../../src/main/clients/identity';
import { askTask, filesHolding } from '../../support/casework';
import { briefdesk, scratchFolder, testDesk, testParts } from '../../support/desk';

// All names here are made up.
const note = (desk, { id }, text) => desk.clients.save({ clientId: id, write: { kind: 'note', text } });
const fact = (desk, { id }, field, value) => desk.clients.save({ clientId: id, write: { kind: 'fact', field, value } });
async function clientsNamed(desk, ...names) {
  const clients = [];
  for (const name of names) clients.push(await desk.clients.open({ name }));
  return clients;
}

describe('namesakes', () => {
  it('both exist, and a command must say which it means', async () => {
    const { desk, folder } = testDesk();
    const first = await desk.clients.open({ name: '王伟' });
    expect(await desk.clients.alike({ name: '王伟' })).toEqual([first]);
    const second = await desk.clients.add({ name: '王伟' });
    expect((await desk.clients.list()).map(({ label }) => label)).toEqual(['王伟 (0001)', '王伟 (0002)']);
    expect((await desk.clients.file({ clientId: second.id })).lookalikes).toEqual([]);
    await fact(desk, second, 'age', '30');

    const points = (...args) => briefdesk(['points', '{}', '--json', '--data', folder, '--client', '王伟', ...args]);
    expect(await points()).toMatchObject({ status: 1, stderr: expect.stringMatching(/0001, 0002.*--file-number/) });
    expect(JSON.parse((await points('--file-number', '0002')).stdout).total).toBe(30);
    await expect(desk.clients.open({ name: '王伟', fileNumber: '0020' })).rejects.toMatchObject({
      code: 'number-not-theirs',
    });
    expect(await desk.clients.list()).toHaveLength(2);
  });

  it('never share a file number, even with a client who was erased', async () => {
    const { desk } = testDesk();
    const [kept, gone] = await clientsNamed(desk, 'Ada Brightwell', 'Bo Castellan');
    await desk.clients.erase(gone);
    const next = await desk.clients.open({ name: 'Cy Dunmore' });
    expect(next.fileNumber).toBe('0003');
    await expect(desk.clients.update({ id: next.id, fileNumber: kept.fileNumber })).rejects.toMatchObject({
      code: 'number-taken',
    });
  });
});

it('points out one name written three ways, and merges the files whole', async () => {
  const { desk, folder, notices } = testDesk();
  const [simple, traditional, spaced] = await clientsNamed(desk, '张伟', '張偉', '张 伟', '张伟明');
  expect(notices.filter(({ kind }) => kind === 'warning')).toHaveLength(2);
  expect(await desk.clients.planErasure(simple)).toMatchObject({
    lookalikes: expect.arrayContaining(['張偉 (0002)', '张 伟 (0003)']),
  });
  await desk.clients.tellApart({ id: spaced.id, otherId: simple.id });
  expect((await desk.clients.file({ clientId: simple.id })).lookalikes).toEqual([traditional]);

  await fact(desk, simple, 'visa', '482');
  await fact(desk, traditional, 'visa', '485');
  await desk.clients.update({ id: traditional.id, localOnly: true, phone: '0400 000 111' });
  await desk.clients.addDeadline({ clientId: traditional.id, title: 'Medical', date: '2031-01-02' });
  await desk.library.addText({ title: 'Lease', text: 'The boathouse lease runs out soon.', clientId: traditional.id });
  await askTask(desk, traditional.id, 'Plan the move');
  const { path } = await desk.backups.writeDaily();
  await desk.clients.merge({ id: traditional.id, intoId: simple.id });

  expect(await desk.clients.file({ clientId: simple.id })).toMatchObject({
    client: { localOnly: true },
    contact: { phone: '0400 000 111' },
    profile: { visa: '482' },
    deadlines: [{ title: 'Medical' }],
    notes: [{ text: expect.stringMatching(/張偉.*0002.*485/) }],
  });
  expect(await desk.conversations.list()).toMatchObject([{ clientId: simple.id }]);
  expect((await desk.library.search({ text: 'boathouse lease', clientId: simple.id })).hits).toHaveLength(1);
  expect((await desk.clients.open({ name: '張偉' })).id).toBe(simple.id);

  // The backup still holds the two files apart.
  await desk.clients.erase(simple);
  await desk.backups.restore({ path });
  expect((await desk.clients.list()).map(({ name }) => name).sort()).toEqual(['张 伟', '张伟明']);
  expect(filesHolding(folder, 'boathouse')).toEqual([]);
});

it('keeps a merged file’s open visa expiry on Due, and its name out of what is shared', async () => {
  const { desk, folder } = testDesk();
  const [kept, merged] = await clientsNamed(desk, '张伟', 'Amaryllis Zhang');
  await fact(desk, kept, 'visaExpiry', '2033-05-01');
  await fact(desk, merged, 'visaExpiry', '2031-02-03');
  await desk.clients.merge({ id: merged.id, intoId: kept.id });
  expect((await desk.due.list({})).items.map(({ date }) => date)).toEqual(['2031-02-03', '2033-05-01']);
  expect(deidentify(testParts({ folder }).database, 'Ask Amaryllis Zhang.', '…')).toBe('Ask ….');
});

it('keeps both files’ gate profiles and contact details in a merge, and gives a model no contact detail', async () => {
  const { desk, folder } = testDesk();
  const [kept, merged] = await clientsNamed(desk, '张伟', '張偉');
  const set = ({ id: clientId }, profile) =>
    desk.phrases.saveProfile({ clientId, profile: { checks: {}, lists: {}, ...profile } });
  await set(kept, { budgets: { CHAT: 80 }, neverRemove: ['温馨提示'] });
  await set(merged, { budgets: { CHAT: 120, SIMPLE_QUERY: 500 }, checks: { tone: false }, neverRemove: ['祝您顺利'] });
  await desk.clients.update({ id: kept.id, phone: '0400 000 111', address: 'a'.repeat(200) });
  await desk.clients.update({ id: merged.id, phone: '0400 000 222', address: 'b'.repeat(200) });
  const merge = () => desk.clients.merge({ id: merged.id, intoId: kept.id });
  const profile = async () => (await desk.phrases.profile({ clientId: kept.id })).profile;
  await expect(merge()).rejects.toMatchObject({ code: 'merge-contact-long' });
  expect((await profile()).neverRemove).toEqual(['温馨提示']);

  await desk.clients.update({ id: merged.id, address: '' });
  await merge();
  expect(await profile()).toEqual({
    budgets: { CHAT: 80, SIMPLE_QUERY: 500 },
    checks: { tone: false },
    lists: {},
    neverRemove: ['祝您顺利', '温馨提示'],
  });
  expect(await desk.clients.file({ clientId: kept.id })).toMatchObject({
    contact: { phone: '0400 000 111; 0400 000 222' },
    notes: [{ text: expect.stringMatching(/闲聊.*120/) }],
  });
  expect(testParts({ folder }).clients.fileText(kept.id)).not.toContain('0400');
});

it('puts a deleted note and a finished deadline back exactly as they were', async () => {
  const { desk } = testDesk();
  const client = await desk.clients.open({ name: 'Ada Brightwell' });
  const clientId = client.id;
  await desk.clients.restoreNote({ clientId, note: { id: 'old', text: 'First call.', savedAt: 1000 } });
  await note(desk, client, 'Second call.');
  await desk.clients.addDeadline({ clientId, title: 'Medical', date: '20310228' });
  const [{ id }] = (await desk.clients.file({ clientId })).deadlines;
  await desk.clients.markDeadline({ clientId, id, done: true });
  const before = await desk.clients.file({ clientId });
  expect(before.deadlines).toMatchObject([{ date: '2031-02-28', done: true }]);

  await desk.clients.restoreNote({ clientId, note: await desk.clients.removeNote({ clientId, id: 'old' }) });
  await desk.clients.restoreDeadline({ clientId, deadline: await desk.clients.removeDeadline({ clientId, id }) });
  expect(await desk.clients.file({ clientId })).toEqual(before);
});

it.each([
  ['01/07/2026', ['2026-07-01', '2026-01-07']],
  ['13/07/26', ['2026-07-13']],
  ['7.7.2026', ['2026-07-07']],
  ['20270228', ['2027-02-28']],
  ['２０２７－２－２８', ['2027-02-28']],
  ['1月15日', ['2027-01-15']],
  ['12月20号', ['2026-12-20']],
  ['2027年3月4日', ['2027-03-04']],
  ['3rd of Sept, 2027', ['2027-09-03']],
  ['March 4', ['2027-03-04']],
  ['4 mar 27', ['2027-03-04']],
  ['20270229', []],
  ['March 2027', []],
  ['2027年3月', []],
  ['3月', []],
  ['15', []],
  ['soon', []],
])('reads %s in a date field as %j', (typed, days) => {
  expect(daysMeant(typed, 30, new Date(2026, 11, 26))).toEqual(days);
});

it('finds clients, notes, documents and conversations in any order or script', async () => {
  const { desk } = testDesk();
  const [elena, chen] = await clientsNamed(desk, 'Élena Silva', '陈静', 'Elena Rossi');
  await desk.clients.update({ id: chen.id, phone: '0400 123 456', archived: true });
  await note(desk, elena, '由陳靜介紹，100% sure.');
  await desk.library.addText({ title: 'Police check', text: 'Issued to 陈静 in Suzhou.', clientId: chen.id });
  await askTask(desk, chen.id, 'Draft a plan for the Suzhou police check');
  const found = async (text) => {
    const { clients, matches } = await desk.clients.search({ text });
    return [...clients.map(({ name }) => name), ...matches.map(({ kind }) => kind)];
  };

  expect(await found('Silva Elena')).toEqual(['Élena Silva']);
  expect(await found('陳靜')).toEqual(expect.arrayContaining(['陈静', 'note']));
  expect(await found('0400123456')).toEqual(['陈静']);
  expect(await found('check POLICE')).toEqual(['conversation', 'message', 'document']);
  expect(await found('%')).toEqual([]);
  expect(await desk.clients.searchText({ text: '陳靜' })).toMatchObject([
    { clientId: chen.id, title: 'Police check', excerpt: ['Issued to ', '陈静', ' in Suzhou.'] },
  ]);
});

it('lists clients by what is due next, with the archived apart', async () => {
  const { desk } = testDesk();
  const [, later, sooner, archived] = await clientsNamed(desk, 'Ada', 'Bo', 'Cy', 'Di');
  await desk.clients.addDeadline({ clientId: later.id, title: 'Lodge', date: '2031-05-06' });
  await fact(desk, sooner, 'visaExpiry', '2031-01-01');
  await desk.clients.update({ id: archived.id, archived: true });
  expect((await desk.clients.roster({ sort: 'next' })).clients).toMatchObject([
    { name: 'Cy', next: { title: null } },
    { name: 'Bo', next: { title: 'Lodge', date: '2031-05-06' } },
    { name: 'Ada' },
  ]);
  expect(await desk.clients.roster({ archived: true })).toMatchObject({ total: 1, clients: [{ name: 'Di' }] });
});

it('exports a client’s whole file and nobody else’s, under the consultant’s name and whole titles', async () => {
  const { desk } = testDesk();
  const [client, other] = await clientsNamed(desk, 'Ada Brightwell', 'Bo Castellan');
  await desk.settings.update({ consultant: 'Noor Quill' });
  const source = scratchFolder({ 'a/letter.txt': 'First letter.', 'b/letter.txt': 'Second letter.' });
  await desk.library.import({ paths: [source], clientId: client.id });
  await desk.library.addText({ title: '../../call', text: 'Pasted words.', clientId: client.id });
  await note(desk, client, 'Prefers e-mail.');
  await note(desk, other, 'Owes us money.');
  const question = 'Draft a plan for moving the whole family to Hobart before the next school year begins';
  await askTask(desk, client.id, question);

  const { path, asText } = await desk.clients.export({ clientId: client.id, path: join(source, 'file.zip') });
  const files = unzipSync(readFileSync(path));
  const wordsOf = (name) => strFromU8(unzipSync(files[name])['word/document.xml']);
  expect(asText).toEqual(['../../call']);
  expect(
    Object.keys(files)
      .filter((name) => name.startsWith('Documents/'))
      .sort(),
  ).toEqual(['Documents/call.txt', 'Documents/letter (2).txt', 'Documents/letter.txt']);
  expect(wordsOf('Client file.docx')).toMatch(/Ada Brightwell.*File 0001 · Consultant: Noor Quill.*Prefers e-mail/);
  expect(wordsOf('Client file.docx') + strFromU8(files['file.json'])).not.toContain('Owes');
  expect(wordsOf(Object.keys(files).find((name) => name.startsWith('Conversations/')))).toMatch(
    new RegExp(`${question}.*Noor Quill`),
  );
});
