import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { addDays, today } from '../../../src/main/clients/days';
import { termsIn } from '../../../src/main/clients/due/letters';
import { dueQuestionIn } from '../../../src/main/clients/due/question';
import { workOut } from '../../../src/main/clients/due/working';
import { briefdesk, scratchFolder, testDesk } from '../../support/desk';
import { scriptedOllama } from '../../support/scripted-ollama';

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

  it('is not called nothing without a warning, for a mistyped name or a lost store', async () => {
    const { folder } = await practice();
    const warnings = async (...args) => (await briefdesk(['due', ...args, '--data', folder])).stderr;
    expect(await warnings('--client', 'Ada Brightwell')).toBe('');
    expect(await warnings('--client', 'Ada Brightwel')).toContain('No client had that name');
    const lost = scratchFolder({ 'briefdesk.db': '' });
    await briefdesk(['clients', 'list', '--data', lost]);
    expect((await briefdesk(['due', '--data', lost])).stderr).toContain('Restore a backup');
  });

  it('goes to a client’s own calendar in Chinese', async () => {
    const { folder } = await practice();
    const path = join(scratchFolder(), 'due.ics');
    await briefdesk(['due', '--client', '王芳', '--calendar', path, '--language', 'zh', '--data', folder]);
    expect(readFileSync(path, 'utf8')).toContain('SUMMARY:王芳: 签证到期');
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

describe('a question about what is due', () => {
  const MONDAY = '2031-03-03';
  const ALL = undefined;

  it.each([
    ['Which clients have deadlines this week?', 7],
    ['what’s due today', 0],
    ['Anything due tomorrow or on Friday?', 7],
    ['Whose visas expire in the next 30 days?', 30],
    ['Who has something due within two weeks?', 14],
    ['Any deadlines next week?', 14],
    ['Show me the deadlines before 20 March', 17],
    ['Are any visas running out next month?', 58],
    ['Which of my clients have a medical due this month?', 28],
    ['Have I missed any deadlines?', -1],
    ['What is overdue or coming up?', ALL],
    ['List all upcoming deadlines', ALL],
    ['Which clients have deadlines in April?', ALL],
    ['Any deadlines this fortnight?', 14],
    ['今天有什么要交的？', 0],
    ['本周哪些客户有截止日期？', 7],
    ['這個星期有什麼到期？', 7],
    ['下周有哪些事项要到期', 14],
    ['谁的签证三个月内到期？', 92],
    ['下个月谁的签证到期', 58],
    ['有没有逾期的？', -1],
    ['哪些客户的签证快到期了？', ALL],
  ])('is known, with how far it looks: %s', (question, days) => {
    expect(dueQuestionIn(question, MONDAY)).toEqual({ days, acrossClients: expect.any(Boolean) });
  });

  it.each([
    'What is the deadline?',
    'When does the visa expire?',
    'Is it due today?',
    'What are the deadlines for a review?',
    'Which clients must lodge within the 28 day time limit?',
    'Who can apply if their visa expired 28 days ago?',
    'My client’s visa expires next week. What can she do?',
    'My client’s visa expires tomorrow',
    'Her visa has expired',
    'Add a deadline for next week',
    'And next week?',
    '签证过期了怎么办？',
    '客户的签证下周到期',
    '复审的期限是多少天？',
    '申请学生签证有什么要交的？',
  ])('is not one about a rule or a case: %s', (question) => expect(dueQuestionIn(question, MONDAY)).toBeUndefined());

  it('is answered by code, and neither then nor later does a model see a client', async () => {
    const { desk, ada, wang } = await practice();
    const ollama = await scriptedOllama();
    await desk.settings.update(ollama.settings);
    await desk.library.addText({ title: 'Guide', text: 'A quarry licence is lodged online.', clientId: null });
    const { id: conversationId } = await desk.conversations.create({ clientId: null });
    const ask = (text) => desk.conversations.ask({ conversationId, text });

    const week = await ask('Which clients have deadlines this week?');
    expect(week.text).toMatch(
      /^1 deadline is due .* and 1 is overdue.*Ada Brightwell.*2 days overdue.*王芳.*Visa expires/s,
    );
    expect(week.text).not.toContain('补交');
    expect(week.reply.gate.checks.filter(({ status }) => status === 'warn')).toEqual([]);
    expect((await ask('那三个月内呢？')).text).toContain('补交');
    expect(ollama.requests.filter(({ body }) => body?.messages)).toEqual([]);

    ollama.say(['It is lodged online [1].']);
    await ask('How is a quarry licence lodged?');
    await desk.experience.summarise();
    const sent = JSON.stringify(ollama.requests.map(({ body }) => body));
    expect(sent).toContain('quarry licence');
    expect(sent).not.toMatch(/Brightwell|王芳|Medical|补交/);

    const theirs = await desk.conversations.create({ clientId: wang.id });
    const inFile = await desk.conversations.ask({ conversationId: theirs.id, text: 'Which clients have deadlines?' });
    expect(inFile.text).toContain('sees only this client’s file');

    await desk.clients.erase({ id: ada.id });
    expect(JSON.stringify(await desk.conversations.turns({ conversationId }))).not.toContain('Medical');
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
    ['You must respond within 28 days after you are taken to have received this letter.', ['2031-03-31']],
    ['Provide the payslips within seven days or we will decide without them.', ['2031-03-10']],
    ['If we do not hear from you within 14 days, we will close the file.', ['2031-03-17']],
    ['We will consider any response received within 14 days of the date of this letter.', ['2031-03-17']],
    ['We will read whatever you send by 20 March 2031.', ['2031-03-20']],
    ['We will write to you again within 10 days.', []],
    ['We will need your police certificate by 20 March 2031.', ['2031-03-20']],
    ['Timeframe for response: 28 days', ['2031-03-31']],
    ['This invitation is valid for 60 days from the date of this letter.', ['2031-05-02']],
    ['The time to respond has been extended to 28 April 2031.', ['2031-04-28']],
    ['Your hearing is on 12 May 2031 at 10am.', ['2031-05-12']],
    ['Reply within 48 hours.', ['2031-03-05']],
    ['You must enter within 12 months of the date we grant the visa.', []],
    ['Refunds are usually paid within 10 days.', []],
    ['Within 10 days, we will write again.', []],
    ['She has 2 years of service, and may work 48 hours a fortnight.', []],
    ['Your interview was on 3 February 2031.', []],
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
    ['限收到本函后十个工作日内答复。', ['2031-03-17']],
    ['补件期限为28天。', ['2031-03-31']],
    ['本邀请将于2031年5月2日失效。', ['2031-05-02']],
    ['我们将在10个工作日内答复您。', []],
    ['请提供最近6个月内的照片。', []],
  ])('in Chinese: %s', async (sentence, days) => expect(await daysSetBy(chinese(sentence))).toEqual(days));

  it('skips the holidays of the chosen calendar, and no others', async () => {
    const easter = 'Date: 9 April 2031\n\nYou must reply within 3 business days of the date of this letter.';
    expect([await daysSetBy(easter), await daysSetBy(easter, 'AU-NSW')]).toEqual([['2031-04-14'], ['2031-04-16']]);
    expect((await workOut(termsIn(easter)[0], 'AU-NSW')).cautions[0].en).toMatch(/Good Friday.*Easter Monday/);
    await expect(daysSetBy(easter, 'AU-ZZ')).rejects.toMatchObject({ code: 'no-such-calendar' });
  });

  it('is read to its last page, and counted from its own date and not an enclosure’s', async () => {
    const { desk } = testDesk();
    const { id: clientId } = await desk.clients.open({ name: 'Ada Brightwell' });
    const reasons = Array.from(
      { length: 120 },
      (_, at) => `## Reason ${at}\n\n${'It was weighed with care. '.repeat(30)}`,
    );
    const demand = 'You must apply for review within 21 days of the date of this letter.';
    const text = ['3 March 2031', ...reasons, demand, 'Issued: 1 July 2030'].join('\n\n');
    await desk.library.addText({ title: 'Refusal', text, clientId });
    expect(await desk.due.proposed({})).toMatchObject([{ quote: demand, date: '2031-03-24' }]);
  });

  it('cannot be settled from another client’s file, nor in part', async () => {
    const { desk, folder, ada } = await practice();
    await desk.library.addText({ title: 'Request', text: english('Please reply by 11 April 2031.'), clientId: ada.id });
    const [{ id }] = await desk.due.proposed({});
    const run = (...args) => briefdesk(['proposed', ...args, '--data', folder]);
    for (const flag of ['--accept', '--dismiss'])
      expect(await run(flag, id, '--client', '王芳')).toMatchObject({
        status: 1,
        stderr: expect.stringContaining('not in this client’s file'),
      });
    expect((await run('--dismiss', id, 'mistyped')).status).toBe(1);
    expect((await run('--accept', id, '--client', ada.name)).stdout).toContain('Saved for 2031-04-11');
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
