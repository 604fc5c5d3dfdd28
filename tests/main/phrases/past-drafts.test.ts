import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { runGate } from '../../../src/main/agent/gate/gate';
import { defaultBudgets } from '../../../src/shared/intent';
import { testParts } from '../../support/desk';
import { rule, studio } from './support';

/** A studio whose folder holds a finished turn for each draft. */
function afterDrafts(drafts) {
  const { folder, database, turns, phrases } = testParts();
  database.run(`INSERT INTO conversations (id, updated_at) VALUES ('past', 0)`);
  for (const [question, draft] of drafts) {
    const gate = runGate(draft, {
      question,
      intent: 'SIMPLE_QUERY',
      budget: defaultBudgets.SIMPLE_QUERY,
      rules: phrases.rulesFor(null),
    });
    const ending = { outcome: 'answered', cut: false, timings: { firstTextMs: 1, totalMs: 1 } };
    turns.add({
      id: randomUUID(),
      conversationId: 'past',
      askedAt: 0,
      question,
      text: gate.text,
      intent: { type: 'SIMPLE_QUERY' },
      reply: { voice: 'model', draft, gate },
      ending,
      model: 'none',
      steps: [],
      sources: [],
      figures: [],
    });
    phrases.countFirings(gate);
  }
  return studio({ folder });
}

const drafts = [
  ['Fee?', 'Great question! The fee is $45. Onwards and upwards!'],
  ['Form?', 'Great question! Use the blue form. The fee is $45. Onwards and upwards!'],
  ['Where?', 'Lodge it online. The fee is $45. Onwards and upwards!'],
  ['Who?', 'The sponsor signs.'],
];

test('a change is replayed over past drafts without being saved', async () => {
  const { phrases, own, find } = afterDrafts(drafts);
  const added = await phrases.replay({ listId: 'own', rule: rule('onwards and upwards', { scope: 'sentence' }) });
  expect(added).toMatchObject({ examined: 4, changed: 3 });
  expect(added.replies[0].stretches).toMatchObject([
    { fate: 'kept', text: 'Lodge it online. The fee is $45.' },
    { fate: 'removed', text: ' Onwards and upwards!' },
  ]);
  expect(await own()).toEqual([]);

  const { id, listId, fired } = await find('Great question');
  expect(fired).toBe(2);
  const removed = await phrases.replay({ id, listId });
  expect(removed.replies.map(({ stretches }) => stretches[0])).toMatchObject(
    Array(2).fill({ fate: 'returned', text: 'Great question! ' }),
  );
});

test('a recurring closing is suggested until it is dismissed, and a recurring fact never is', async () => {
  const { phrases } = afterDrafts([
    ...drafts,
    ...['A?', 'B?', 'C?'].map((question) => [question, 'The fee is $45. Late forms are refused.']),
  ]);
  expect(await phrases.suggestions()).toMatchObject([
    { drafts: 3, rule: { text: 'Onwards and upwards!', place: 'closing' } },
  ]);
  await phrases.dismissSuggestion({ text: 'Onwards and upwards!' });
  expect(await phrases.suggestions()).toEqual([]);
});
