import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { addDays, today } from '../../../src/main/clients/days';
import { termsIn } from '../../../src/main/clients/due/letters';
import { workOut } from '../../../src/main/clients/due/working';
import { briefdesk, scratchFolder, testDesk } from '../../support/desk';

// All names and letters here are made up.
const inDays = (days) => addDays(today(), days);

async function practice() {
  const opened = testDesk();
  const { clients } = opened.desk;
  const [ada, wang] = [await clients.open({ name: 'Ada Brightwell' }), await clients.open({ name: '王芳' })];
  await clients.addDeadline({ clientId: ada.id, title: 'Medical', date: inDays(-2) });
  await clients.addDeadline({ clientId: wang.id, title: '补交无犯罪记录证明和公证件'.repeat(4), date: inDays(40) });
  await clients.save({ clientId: wang.id, write: { kind: 'fact', field: 'visaExpiry', value: inDays(3) } });
  await clients.update({ id: ada.id, archived: true });
  return { ...opened, ada, wang };
}

describe('what is due', () => {
  it('is listed for all clients, overdue first, with visa expiries and an archived client’s', async () => {
    const { desk, folder, wang } = await practice();
    expect(
      JSON.parse((await briefdesk(['due', '--days', '7', '--json', '--data', folder])).stdout).items,
    ).toMatchObject([
      { client: 'Ada Brightwell', date: inDays(-2), text: 'Medical', kind: 'deadline' },
      { client: '王芳', date: inDays(3), text: 'Visa expires', kind: 'visa-expiry' },
    ]);
    expect(await desk.due.counts()).toEqual({ overdue: 1, soon: 1, proposed: 0 });
    await desk.clients.markExpiry({ clientId: wang.id, done: true });
    expect(await desk.due.list({ limit: 1 })).toMatchObject({ total: 2, items: [{ title: 'Medical' }] });
    await desk.clients.save({ clientId: wang.id, write: { kind: 'fact', field: 'visaExpiry', value: inDays(400) } });
    expect((await desk.due.list({})).total).toBe(3);
  });

  it('goes to one calendar, in lines of at most 75 octets that unfold to the same words', async () => {
    const { desk } = await practice();
    const path = join(scratchFolder(), 'due.ics');
    expect(await desk.due.export({ path })).toEqual({ deadlines: 3 });
    const calendar = readFileSync(path, 'utf8');
    expect(Math.max(...calendar.split('\r\n').map((line) => Buffer.byteLength(line)))).toBeLessThanOrEqual(75);
    expect(calendar.replaceAll('\r\n ', '')).toContain(`SUMMARY:王芳: ${'补交无犯罪记录证明和公证件'.repeat(4)}\r\n`);
  });

  it('names nobody in a reminder unless that is allowed', async () => {
    const { desk } = await practice();
    expect((await desk.due.reminder()).en).toBe('1 overdue. 1 due in the next 7 days.');
    await desk.settings.update({ reminders: 'names' });
    expect((await desk.due.reminder()).zh).toContain('王芳: 签证到期');
    await desk.settings.update({ reminders: 'off' });
    expect(await desk.due.reminder()).toBeNull();
  });
});

describe('a letter', () => {
  const daysSetBy = (text, calendar = '') =>
    Promise.all(termsIn(text).map(async (term) => (await workOut(term, calendar)).date));
  const english = (sentence) => `Date of birth: 2 May 1990\n\nDate: 3 March 2031\n\nDear Ms Brightwell\n\n${sentence}`;
  const chinese = (sentence) => `王芳女士：\n\n${sentence}\n\n某某事务处\n\n2031年3月3日`;

  it.each([
    ['You must respond within 28 days of the date of this letter.', ['2031-03-31']],
    ['Please reply within twenty-eight (28) calendar days from the date of this notice.', ['2031-03-31']],
    ['You have 21 days to apply for review.', ['2031-03-24']],
    ['You should pay within two weeks after you receive this email.', ['2031-03-17']],
    ['The form is required within one month of this letter.', ['2031-04-03']],
    ['You must lodge within 10 business days of 14 March 2031.', ['2031-03-28']],
    ['Send your evidence at least 7 days before 20 May 2031.', ['2031-05-13']],
    ['Your documents are due by 5pm on Friday, 11 April 2031.', ['2031-04-11']],
    ['You must enter Australia before 1 February.', ['2032-01-31']],
    ['You may seek review within 35 days of the date of the decision.', [null]],
    ['Please pay by 04/05/2031.', [null]],
    ['You must tell us within 14 days of changing your address.', []],
    ['We will write to you within 10 days.', []],
    ['Your photograph must have been taken within the last 6 months.', []],
    ['You must have worked for at least 2 years.', []],
    ['You are exempt if you applied before 1 July 2019.', []],
  ])('in English: %s', async (sentence, days) => expect(await daysSetBy(english(sentence))).toEqual(days));

  it.each([
    ['请于本函发出之日起28天内补交材料。', ['2031-03-31']],
    ['請在收到本通知後十五日內回覆。', ['2031-03-18']],
    ['您须在5个工作日内缴费。', ['2031-03-10']],
    ['请自2031年4月1日起三个月内递交申请。', ['2031-07-01']],
    ['请务必于4月20日前完成体检。', ['2031-04-20']],
    ['我们将在10个工作日内答复您。', []],
    ['请提供最近6个月内的照片。', []],
  ])('in Chinese: %s', async (sentence, days) => expect(await daysSetBy(chinese(sentence))).toEqual(days));

  it('skips the holidays of the chosen calendar, and no others', async () => {
    const easter = 'Date: 9 April 2031\n\nYou must reply within 3 business days of the date of this letter.';
    expect([await daysSetBy(easter), await daysSetBy(easter, 'AU-NSW')]).toEqual([['2031-04-14'], ['2031-04-16']]);
    expect((await workOut(termsIn(easter)[0], 'AU-NSW')).cautions[0].en).toMatch(/Good Friday.*Easter Monday/);
    await expect(daysSetBy(easter, 'AU-ZZ')).rejects.toMatchObject({ code: 'no-such-calendar' });
  });

  it('proposes its deadline with the words and the working, and saves nothing without a yes', async () => {
    const { desk } = testDesk();
    const { id: clientId } = await desk.clients.open({ name: 'Ada Brightwell' });
    const demand = 'You must respond within 28 days of the date of this letter.';
    const source = scratchFolder({ 'request.txt': english(demand), 'undated.txt': demand });
    await desk.library.addText({ title: 'Template', text: english(demand), clientId: null });
    await desk.library.import({ paths: [source], clientId });

    const [undated, dated, ...more] = await desk.due.proposed({});
    expect(more).toEqual([]);
    expect(dated).toMatchObject({ document: 'request.txt', quote: demand, date: '2031-03-31' });
    expect(dated.working.en).toBe('28 days after the letter’s date, Monday 3 March 2031, is Monday 31 March 2031.');
    expect((await desk.due.list({})).total).toBe(0);

    await expect(desk.due.accept({ id: undated.id })).rejects.toMatchObject({ code: 'needs-a-day' });
    await desk.due.accept({ id: undated.id, from: '2031-06-01', title: 'Second reply' });
    await desk.due.accept({ id: dated.id, title: 'Reply' });
    await expect(desk.due.accept({ id: dated.id })).rejects.toMatchObject({ code: 'no-such-proposal' });
    expect((await desk.due.list({})).items).toMatchObject([
      { title: 'Reply', date: '2031-03-31', basis: expect.stringContaining(demand) },
      { title: 'Second reply', date: '2031-06-29' },
    ]);
    expect(await desk.due.proposed({})).toEqual([]);
  });
});
