import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runGate } from '../../../src/main/agent/gate/gate';
import { testQuestionSchema } from '../../../src/main/evaluation/question';
import { scratchFolder } from '../../support/desk';
import { practice } from './practice';

const closing = { draft: 'The fee is $4,640. I hope this helps!', removed: [['redundancy', ' I hope this helps!']] };

function restore({ answered, parts }, options) {
  const { turn } = answered({ ...closing, ...options });
  parts.learning.noteRestored(turn, turn.reply.gate.edits);
  return turn.id;
}

const gated = ({ parts }, clientId = null) =>
  runGate(closing.draft, {
    question: 'The fee?',
    intent: 'SIMPLE_QUERY',
    budget: 300,
    rules: parts.phrases.rulesFor(clientId),
  }).text;

test('words restored three times are proposed, and the gate changes only on a yes', async () => {
  const all = practice();
  const { desk } = all;
  restore(all);
  restore(all);
  expect(await desk.learning.proposals()).toEqual([]);
  const turnId = restore(all);
  const [proposal] = (await desk.learning.feedback({ turnId })).proposals;
  expect(proposal).toMatchObject({ change: { kind: 'protect', text: 'I hope this helps' }, client: null, times: 3 });
  expect(gated(all)).toBe('The fee is $4,640.');
  await desk.learning.decideProposal({ id: proposal.id, accept: true });
  expect([gated(all), await desk.learning.proposals()]).toEqual([closing.draft, []]);
});

test('words from one client’s conversations stay out of the practice’s profile', async () => {
  const all = practice();
  const { desk } = all;
  const { id: clientId } = await desk.clients.open({ name: 'Ada' });
  for (let times = 0; times < 3; times++) restore(all, { clientId });
  const [{ id, client }] = await desk.learning.proposals();
  await desk.learning.decideProposal({ id, accept: true });
  expect([client.name, gated(all, clientId), gated(all)]).toEqual(['Ada', closing.draft, 'The fee is $4,640.']);
});

test('dismissed warnings never lead to switching off the figure check, and a no is not asked again', async () => {
  const { desk, answered } = practice();
  for (let times = 0; times < 6; times++) {
    const { turnId } = answered({ warnings: ['tone', 'figures'] });
    for (const check of ['tone', 'figures', 'relevance']) await desk.learning.noteDismissed({ turnId, check });
    expect((await desk.learning.feedback({ turnId })).dismissed.toSorted()).toEqual(['figures', 'tone']);
  }
  const proposals = await desk.learning.proposals();
  expect(proposals).toMatchObject([{ change: { kind: 'switch-off', check: 'tone' } }]);
  await desk.learning.decideProposal({ id: proposals[0].id, accept: false });
  expect(await desk.learning.proposals()).toEqual([]);
  await expect(desk.learning.decideProposal({ id: proposals[0].id, accept: true })).rejects.toMatchObject({
    code: 'no-such-proposal',
  });
});

test.each([
  ['For a 189 it is $4,910 now, not $4,640.', { answers: ['$4,910'], wrong: ['$4,640'] }],
  ['In July it rose to $4,910.', { answers: ['$4,910'], wrong: ['$4,640'] }],
  ['It is waived for children.', { answers: ['It is waived for children'], wrong: [] }],
])('the correction "%s" suggests what to test', async (correction, expected) => {
  const { desk, answered } = practice();
  expect(await desk.learning.suggestTest({ turnId: answered().turnId, correction })).toEqual(expected);
});

test('a correction becomes a lesson and a test question, which a client’s erasure takes along', async () => {
  const { desk, parts, answered } = practice();
  const { id: clientId } = await desk.clients.open({ name: 'Ada' });
  const source = {
    number: 1,
    origin: 'library',
    document: 'fees.md',
    location: '',
    text: 'From July: $4,910',
    quote: '',
  };
  const test = { answers: ['4,910'], wrong: ['4,640'] };
  for (const owner of [null, clientId]) {
    const { turnId } = answered({ clientId: owner, question: owner ? 'Ada’s fee?' : 'The fee?', sources: [source] });
    await desk.learning.rate({ turnId, rating: 'wrong', correction: 'Use the July schedule.', test });
  }
  const path = join(scratchFolder(), 'tests.jsonl');
  expect(await desk.learning.exportTests({ clientId: null, path })).toBe(1);
  expect(testQuestionSchema.parse(JSON.parse(readFileSync(path, 'utf8')))).toEqual({
    text: 'The fee?',
    history: [],
    ...test,
    documents: ['fees.md'],
    kind: 'corrected',
  });
  expect(JSON.stringify(await desk.experience.list({}))).toContain('Use the July schedule.');

  parts.database.run('DELETE FROM clients');
  expect(await desk.learning.testSets()).toEqual([{ client: null, questions: 1 }]);
  expect((await desk.insights.traces({})).traces).toMatchObject([{ question: 'The fee?' }]);
});
