import { expect, test } from 'vitest';
import { midnight, periodsOver } from '../../../src/main/learning/insights/periods';
import { practice } from './practice';

const step = (kind, ms, name) => ({ kind, ms, name, startMs: 0 });

async function busyWeek() {
  const all = practice();
  const { desk, answered } = all;
  const good = answered({
    question: 'good',
    draft: 'Sure! It is 65.',
    removed: [['redundancy', 'Sure! ']],
    steps: [step('model', 900)],
  });
  const steps = [step('model', 1000), step('tool', 10, 'calculate'), step('model', 500)];
  const deep = answered({
    question: 'deep',
    type: 'DEEP_CONSULTATION',
    warnings: ['figures', 'tone'],
    steps,
    askedAt: midnight(2),
  });
  answered({ question: 'old', askedAt: midnight(100) });
  await desk.learning.rate({ turnId: good.turnId, rating: 'good' });
  await desk.learning.rate({ turnId: deep.turnId, rating: 'wrong' });
  return { ...all, good, deep };
}

test('the charts count what the turns hold, each in its own day', async () => {
  const { desk } = await busyWeek();
  const { totals, periods, warnings, steps } = await desk.insights.overview({ days: 7 });
  expect(totals).toEqual({ turns: 2, drafted: 33, saved: 6, rated: 2, good: 1, notFound: 0, failed: 0 });
  expect(periods.map(({ intents }) => intents)).toEqual([
    {},
    {},
    {},
    {},
    { DEEP_CONSULTATION: 1 },
    {},
    { SIMPLE_QUERY: 1 },
  ]);
  expect(warnings.filter(({ turns }) => turns).map(({ check }) => check)).toEqual(['tone', 'figures']);
  expect(steps).toEqual([
    { kind: 'model', turns: 2, meanMs: 1200 },
    { kind: 'tool', turns: 1, meanMs: 10 },
  ]);
  expect((await desk.insights.overview({ days: null })).totals.turns).toBe(3);
});

test('each filter finds its turns, alone and with another', async () => {
  const { desk } = await busyWeek();
  for (const [filter, questions] of [
    [{}, ['good', 'deep', 'old']],
    [{ intent: 'SIMPLE_QUERY' }, ['good', 'old']],
    [{ tool: 'calculate' }, ['deep']],
    [{ warning: 'any' }, ['deep']],
    [{ warning: 'length' }, []],
    [{ rating: 'any' }, ['good', 'deep']],
    [{ rating: 'none' }, ['old']],
    [{ rating: 'wrong', intent: 'SIMPLE_QUERY' }, []],
    [{ step: 'model' }, ['deep', 'good']],
    [{ edited: true }, ['good']],
    [{ from: midnight(2), to: midnight(1) }, ['deep']],
  ]) {
    const { traces, total } = await desk.insights.traces(filter);
    expect([filter, traces.map(({ question }) => question), total]).toEqual([filter, questions, questions.length]);
  }
  expect(await desk.insights.traces({ offset: 1, limit: 1 })).toMatchObject({
    traces: [{ question: 'deep' }],
    total: 3,
  });
});

test('removed conversations and unfinished turns are left out, and an undone edit saves nothing', async () => {
  const { desk, parts, answered, good, deep } = await busyWeek();
  answered({ ending: undefined });
  await desk.conversations.remove({ id: deep.conversationId });
  const { reply } = good.turn;
  parts.turns.save({ ...good.turn, reply: { ...reply, gate: { ...reply.gate, text: reply.draft } } });
  expect((await desk.insights.overview({ days: 7 })).totals).toMatchObject({ turns: 1, saved: 0, rated: 1 });
  expect((await desk.insights.traces({ tool: 'calculate' })).total).toBe(0);
});

test('a question leaves the unanswered list once the library answers it', async () => {
  const { desk, answered } = practice();
  const asked = ['Parent visa fee?', 'parent visa fee', '学生签证能打工吗？', 'Bridging visa?'];
  for (const [place, question] of asked.entries())
    answered({ question, outcome: 'not-found', askedAt: midnight(1) + place });
  answered({ question: 'bridging visa' });
  expect((await desk.insights.overview({ days: 7 })).unanswered).toMatchObject([
    { question: 'parent visa fee', times: 2 },
    { question: '学生签证能打工吗？', times: 1 },
  ]);
});

test.each([1, 31, 32, 90, 3660])('%i days are covered with no gap, by few enough bars', (days) => {
  const periods = periodsOver(days);
  expect([...periods.map(({ from }) => from), midnight(-1)]).toEqual([
    midnight(days - 1),
    ...periods.map(({ to }) => to),
  ]);
  expect(periods.length).toBeLessThanOrEqual(31);
});

test('failures are counted, and traces are found by the words of a question, a reply or a correction', async () => {
  const { desk, answered } = practice();
  const corrected = answered({ question: '190签证多少钱？' });
  const failed = answered({ draft: 'Lodge it 100% online.', outcome: 'failed' });
  await desk.learning.rate({ turnId: corrected.turnId, rating: 'wrong', correction: 'It rose in July.' });
  const found = async (text) => (await desk.insights.traces({ text })).traces.map(({ turnId }) => turnId);
  expect((await desk.insights.overview({ days: 7 })).totals).toMatchObject({ turns: 2, failed: 1 });
  expect([await found('签证'), await found('JULY'), await found('%')]).toEqual([
    [corrected.turnId],
    [corrected.turnId],
    [failed.turnId],
  ]);
});
