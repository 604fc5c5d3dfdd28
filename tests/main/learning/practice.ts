import { randomUUID } from 'node:crypto';
import { testDesk, testParts } from '../../support/desk';

const wording = { en: '', zh: '' };

/** A finished turn as the store keeps it. `removed` is `[check, words of the draft]` for each edit. */
function finishedTurn(conversationId, options = {}) {
  const {
    draft = 'The fee is $4,640.',
    type = 'SIMPLE_QUERY',
    budget = 300,
    removed = [],
    warnings = [],
    outcome = 'answered',
    totalMs = 1000,
    ...rest
  } = options;
  const edits = removed.map(([check, words]) => {
    const start = draft.indexOf(words);
    const phraseId = check === 'redundancy' ? 'listed' : undefined;
    return { rule: check, check, phraseId, start, end: start + words.length, reason: wording };
  });
  const text = removed.reduce((left, [, words]) => left.replace(words, ''), draft);
  const checks = warnings.map((name) => ({ name, status: 'warn', detail: wording }));
  const unexplained = { entities: {}, recommendedTools: [], reasons: [], nearest: [], confidence: 1 };
  return {
    id: randomUUID(),
    conversationId,
    askedAt: Date.now(),
    question: 'What does a 189 cost?',
    model: 'none',
    intent: { type, maxResponseLength: budget, needsTools: false, isFollowUp: false, ...unexplained },
    reply: {
      voice: 'model',
      draft,
      gate: { text, checks, edits, figures: [], length: budget * 0.9, budget, lists: [] },
    },
    ending: { outcome, cut: false, timings: { firstTextMs: 1, totalMs } },
    text,
    ...{ images: [], steps: [], sources: [], figures: [], proposals: [] },
    ...rest,
  };
}

/** A desk, and a way to put finished turns in its store without waiting for a model. */
export function practice() {
  const { desk, folder, notices } = testDesk();
  const parts = testParts({ folder });
  function answered({ clientId = null, conversationId = parts.conversations.create(clientId).id, ...options } = {}) {
    const turn = finishedTurn(conversationId, options);
    parts.turns.add(turn);
    return { turn, turnId: turn.id, conversationId };
  }
  return { desk, parts, notices, folder, answered };
}
