import type { Handlers } from '@shared/calls/call';
import type { intentCalls } from '@shared/calls/intents';
import { rehearse } from '../evaluation/rehearsal';
import type { Parts } from './parts';

export function intentHandlers(parts: Parts): Handlers<typeof intentCalls> {
  const { classifier, learning } = parts;
  return {
    classify: (request) => classifier.classify({ ...request, budgets: learning.setupFor(request.clientId).budgets }),
    rehearse: (message) => rehearse(parts, message),
    correct: ({ turnId, type }) => classifier.correct(turnId, type),
    corrections: () => classifier.corrections(),
    undoCorrection: ({ id }) => classifier.undoCorrection(id),
  };
}
