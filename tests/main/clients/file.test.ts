import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { factsIn } from '../../../src/main/clients/heard';
import { askTask } from '../../support/casework';
import { scratchFolder, testDesk } from '../../support/desk';
import { scriptedOllama } from '../../support/scripted-ollama';

async function opened(name = 'Ilse Strauß') {
  const { desk } = testDesk();
  const { id: clientId } = await desk.clients.open({ name });
  return {
    desk,
    clientId,
    save: (write) => desk.clients.save({ clientId, write }),
    file: () => desk.clients.file({ clientId }),
  };
}

describe('a client’s file', () => {
  it('is not opened twice for one name typed two ways', async () => {
    const { desk, clientId } = await opened();
    for (const name of ['ILSE  STRAUSS', 'Ｉｌｓｅ\u3000Strauß'])
      expect((await desk.clients.open({ name })).id).toBe(clientId);
    const other = await desk.clients.open({ name: "O'Brien; --" });
    await expect(desk.clients.update({ id: other.id, name: 'ilse strauß' })).rejects.toMatchObject({
      code: 'name-taken',
    });
    await expect(desk.clients.open({ name: '\u200B\0' })).rejects.toMatchObject({ code: 'name-empty' });
  });

  it('refuses a date that could mean two days, or none', async () => {
    const { save, file } = await opened();
    for (const value of ['03/04/2029', '2029-02-30', 'next spring'])
      await expect(save({ kind: 'fact', field: 'visaExpiry', value })).rejects.toMatchObject({ code: 'bad-date' });
    await save({ kind: 'fact', field: 'visaExpiry', value: '2029年4月3日' });
    await save({ kind: 'fact', field: 'age', value: '29岁' });
    expect((await file()).profile).toEqual({ visaExpiry: '2029-04-03', age: '29' });
  });

  it('cannot be changed through another client’s id', async () => {
    const { desk, save, file } = await opened();
    await save({ kind: 'note', text: 'Prefers e-mail.' });
    const [{ id }] = (await file()).notes;
    const { id: clientId } = await desk.clients.open({ name: 'Other' });
    await expect(desk.clients.removeNote({ clientId, id })).rejects.toMatchObject({ code: 'no-such-entry' });
    expect((await file()).notes).toHaveLength(1);
  });

  it('exports open deadlines as all-day events whose text cannot start another', async () => {
    const { desk, clientId, save, file } = await opened('王芳');
    await save({ kind: 'deadline', title: 'Medical; form, 26\r\nBEGIN:VEVENT', date: '2031-12-31' });
    await save({ kind: 'deadline', title: 'Met already', date: '2030-01-01' });
    await desk.clients.markDeadline({ clientId, id: (await file()).deadlines[0].id, done: true });
    const path = join(scratchFolder(), 'deadlines.ics');
    await desk.due.export({ clientId, path });
    const lines = readFileSync(path, 'utf8').split('\r\n');
    expect(lines.filter((line) => line === 'BEGIN:VEVENT')).toHaveLength(1);
    expect(lines).toEqual(
      expect.arrayContaining([
        'SUMMARY:王芳: Medical\\; form\\, 26 BEGIN:VEVENT',
        'DTSTART;VALUE=DATE:20311231',
        'DTEND;VALUE=DATE:20320101',
      ]),
    );
  });

  it('takes a fact from a conversation only on a yes, and then stops proposing it', async () => {
    const { desk, clientId, file } = await opened();
    const ollama = await scriptedOllama();
    await desk.settings.update(ollama.settings);
    const { id: turnId, proposals } = await askTask(desk, clientId, 'She is 31 years old. Draft a plan.');
    expect((await file()).profile).toEqual({});
    await desk.conversations.decide({ turnId, proposalId: proposals[0].id, accept: true });
    expect((await askTask(desk, clientId, 'She is 31 years old. Draft a letter.')).proposals).toEqual([]);
    await askTask(desk, clientId, 'Draft a checklist.');
    expect(JSON.stringify(ollama.chats.at(-1))).toContain('Age: 31');
  });
});

describe('facts heard in a message', () => {
  it.each([
    ['He is 34, a chef, and holds a 482 visa.', { age: '34', occupation: 'chef', visa: '482' }],
    ['Can my 29-year-old client apply?', { age: '29' }],
    [
      'She has IELTS 7.5 overall; her visa expires on March 3, 2031.',
      { english: 'IELTS 7.5 overall', visaExpiry: '2031-03-03' },
    ],
    ['Born 14 May 1993, with superior English.', { birthDate: '1993-05-14', english: 'superior' }],
    [
      '客户今年３２岁，是护士，雅思4个7，目前持有485签证，能申请189吗？',
      { age: '32', occupation: '护士', english: '雅思4个7', visa: '485' },
    ],
    ['他的簽證2030年8月9日到期', { visaExpiry: '2030-08-09' }],
    ['He is 41, and his wife is 36 years old, a chef.', { age: '41' }],
    ['If she is 45 years old, can she apply?', {}],
    ['Must be under 45 years old and needs IELTS 6.', {}],
    ['How many points does a 33-year-old chef get?', {}],
    ['The fee is 189 dollars and he is 10 points short.', {}],
    ['45岁以下可以申请，需要雅思6分吗？', {}],
    ['她儿子12岁', {}],
  ])('%s', (message, facts) => {
    expect(Object.fromEntries(factsIn(message, ['chef', '护士']))).toEqual(facts);
  });
});
