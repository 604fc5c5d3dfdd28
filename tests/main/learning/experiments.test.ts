import { expect, test } from 'vitest';
import { scriptedClaude } from '../../support/scripted-claude';
import { scriptedOllama } from '../../support/scripted-ollama';
import { setEnvironment } from '../models/asking';
import { practice } from './practice';

async function running(kind, b = { model: 'ollama:rival' }, models = { usual: {}, rival: {} }) {
  const all = practice();
  const { desk } = all;
  const ollama = await scriptedOllama(({ model }) => `The ${model} model says that the fee is $4,640. [1]`, { models });
  await desk.settings.update({ ...ollama.settings, allowClaude: true, allowRemoteOllama: true });
  const { id } = await desk.learning.startExperiment({ name: 'Trial', kind, a: {}, b });
  const report = async () => (await desk.learning.experiments())[0].report;
  const arms = (clientId = null) => all.parts.learning.armsFor(all.parts.conversations.create(clientId));
  return { ...all, ollama, id, report, arms };
}

function pair({ answered, id }, { conversationId, ...b } = {}) {
  const first = answered({ conversationId, trial: { experimentId: id, arm: 'a' } });
  const second = answered({
    conversationId: first.conversationId,
    trial: { experimentId: id, arm: 'b' },
    draft: 'It costs $4,640.',
    ...b,
  });
  return { turnIds: [first.turnId, second.turnId], preferred: second.turnId, conversationId: first.conversationId };
}

test('two models answer one question, stay blind until the vote, and the conversation goes on from the winner', async () => {
  const { desk, parts } = await running('side-by-side');
  await desk.library.addText({ title: 'Fees', text: 'The 189 visa application fee is $4,640.', clientId: null });
  const { id: conversationId } = await desk.conversations.create({ clientId: null });
  await desk.conversations.ask({ conversationId, text: 'How much is the 189 visa application fee?' });
  const { turns } = await desk.conversations.turns({ conversationId });
  const turnIds = turns.map(({ id }) => id);
  expect(turns.map(({ model }) => model).toSorted()).toEqual(['ollama:rival', 'ollama:usual']);
  expect(await desk.learning.comparison({ turnIds })).toEqual({ state: 'open', preferred: null, revealed: [] });
  expect(await desk.learning.isBlind({ turnId: turnIds[1] })).toBe(true);
  expect(await desk.exports.page({ conversationId })).not.toContain('ollama:');

  await desk.learning.vote({ turnIds, preferred: turnIds[1] });
  expect(await desk.learning.isBlind({ turnId: turnIds[1] })).toBe(false);
  expect((await desk.learning.comparison({ turnIds })).revealed).toMatchObject(
    turns.map(({ model }) => ({ variant: { model } })),
  );
  expect(parts.turns.history(conversationId).map(({ text }) => text)).toEqual([turns[1].question, turns[1].text]);
  await expect(desk.learning.vote({ turnIds, preferred: null })).rejects.toMatchObject({ code: 'already-voted' });
});

test('either arm may come first, and an assigned conversation keeps its arm', async () => {
  const firstArms = async (count, next) => {
    const seen = new Set();
    for (let times = 0; times < count; times++) seen.add((await next())[0].trial.arm);
    return seen.size;
  };
  const assigned = await running('assigned');
  const one = assigned.parts.conversations.create(null);
  expect(await firstArms(40, (await running('side-by-side')).arms)).toBe(2);
  expect(await firstArms(40, assigned.arms)).toBe(2);
  expect(await firstArms(20, () => assigned.parts.learning.armsFor(one))).toBe(1);
});

test('many votes in one conversation name no winner; those of eight conversations do', async () => {
  const all = await running('side-by-side');
  const { conversationId } = all.answered();
  for (let times = 0; times < 12; times++) await all.desk.learning.vote(pair(all, { conversationId }));
  expect(await all.report()).toMatchObject({
    verdict: 'not-enough-data',
    wins: { a: 0, b: 1 },
    b: { turns: 12, length: null },
  });
  for (let times = 0; times < 7; times++) await all.desk.learning.vote(pair(all, { totalMs: 400, warnings: ['tone'] }));
  const { verdict, a, b } = await all.report();
  expect([verdict, a.ms.value, b.ms.value, b.warnings.value, b.satisfaction.low > 0.5]).toEqual([
    'b',
    1000,
    475,
    0.875,
    true,
  ]);
});

test('assigned conversations are judged by their ratings', async () => {
  const { desk, answered, id, report } = await running('assigned');
  for (let times = 0; times < 18; times++) {
    const arm = times % 2 ? 'a' : 'b';
    const { turnId } = answered({ trial: { experimentId: id, arm } });
    await desk.learning.rate({ turnId, rating: arm === 'a' || times === 0 ? 'good' : 'too-long' });
  }
  expect(await report()).toMatchObject({ verdict: 'a', wins: { a: 8, b: 0 }, b: { satisfaction: { value: 1 / 9 } } });
});

test('a failed reply, two replies alike and turns that are no pair take no vote', async () => {
  const all = await running('side-by-side');
  const { vote } = all.desk.learning;
  await expect(vote(pair(all, { outcome: 'failed' }))).rejects.toMatchObject({ code: 'not-comparable' });
  await expect(vote(pair(all, { draft: 'The fee is $4,640.' }))).rejects.toMatchObject({ code: 'not-comparable' });
  await expect(vote(pair(all, { question: 'Another?' }))).rejects.toMatchObject({ code: 'not-a-pair' });
});

test('adopting sets all that differed and nothing else, and ends the experiment', async () => {
  const b = { promptStyle: 'points', gate: false, experience: false, lists: [], budgets: { SIMPLE_QUERY: 120 } };
  const { desk, id, arms } = await running('assigned', b);
  await desk.settings.update({ model: 'ollama:rival' });
  await desk.learning.adopt({ id, arm: 'b' });
  const { lists: _none, ...adopted } = b;
  expect(await arms()).toEqual([
    {
      setup: { ...adopted, model: 'ollama:rival', budgets: expect.objectContaining({ SIMPLE_QUERY: 120, CHAT: 100 }) },
    },
  ]);
  expect((await desk.learning.setup()).lists.filter(({ inForce }) => inForce)).toEqual([]);
});

test('an experiment that could show nothing is refused at the start', async () => {
  const { desk, id } = await running('assigned');
  const refusal = (b) =>
    desk.learning.startExperiment({ name: 'Next', kind: 'assigned', a: {}, b }).catch(({ code }) => code);
  expect(await refusal({ gate: false })).toBe('experiment-running');
  await desk.learning.endExperiment({ id });
  const codes = await Promise.all([{ gate: true }, { model: 'ollama:absent' }, { lists: ['absent'] }].map(refusal));
  expect(codes).toEqual(['arms-alike', 'model-missing', 'no-such-list']);
});

test.each(['claude:claude-scripted', 'ollama:far'])(
  'a local-only client is left out of a trial of %s',
  async (model) => {
    const claude = await scriptedClaude();
    setEnvironment(claude.env);
    const { desk, arms } = await running(
      'side-by-side',
      { model },
      { usual: {}, far: { remoteHost: 'https://far.example' } },
    );
    const { id } = await desk.clients.open({ name: 'Ada' });
    expect(await arms(id)).toHaveLength(2);
    await desk.clients.update({ id, localOnly: true });
    expect(await arms(id)).toEqual([{ setup: expect.objectContaining({ model: 'ollama:usual' }) }]);
  },
);

test('an arm whose model has gone pauses the experiment, with one warning', async () => {
  const { desk, parts, arms } = await running('side-by-side');
  await desk.settings.update({ ollamaHost: (await scriptedOllama([], { models: { usual: {} } })).url });
  for (let times = 0; times < 2; times++)
    expect(await arms()).toEqual([{ setup: expect.objectContaining({ model: 'ollama:usual' }) }]);
  expect(parts.notices.filter(({ kind }) => kind === 'warning')).toMatchObject([
    { wording: { en: expect.stringMatching(/paused.*rival/) } },
  ]);
});

test('the second of two replies is not charged for the time of the first', async () => {
  const { desk, parts } = await running('side-by-side');
  await desk.library.addText({ title: 'Fees', text: 'The 189 visa application fee is $4,640.', clientId: null });
  const { id: conversationId } = await desk.conversations.create({ clientId: null });
  await desk.conversations.ask({ conversationId, text: 'How much is the 189 visa application fee?' });
  const [first, second] = parts.turns.page(conversationId, 2).turns;
  expect(second.steps[0].startMs).toBeLessThan(first.ending.timings.totalMs);
});
