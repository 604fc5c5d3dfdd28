import type { Handlers } from '@shared/calls/call';
import type { intentCalls } from '@shared/calls/intents';
import type { Parts } from './parts';

export function intentHandlers({ classifier, learning }: Parts): Handlers<typeof intentCalls> {
  return {
    classify: (request) => classifier.classify({ ...request, budgets: learning.setupFor(request.clientId).budgets }),
    correct: ({ turnId, type }) => classifier.correct(turnId, type),
    corrections: () => classifier.corrections(),
    undoCorrection: ({ id }) => classifier.undoCorrection(id),
  };
}
