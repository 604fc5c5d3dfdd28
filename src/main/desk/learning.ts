import type { Handlers } from '@shared/calls/call';
import type { learningCalls } from '@shared/calls/learning';
import { reportOn } from '../learning/experiments/report';
import { suggestTest } from '../learning/feedback/test-questions';
import type { Parts } from './parts';

export function learningHandlers({
  learning,
  database,
  turns,
  phrases,
  notify,
}: Parts): Handlers<typeof learningCalls> {
  const { feedback, budgets, experiments, comparisons, testQuestions } = learning;

  function changed(...areas: string[]): void {
    for (const area of areas) notify({ kind: 'changed', area });
  }

  return {
    feedback: ({ turnId }) => feedback.on(turnId),
    rate({ turnId, ...judgement }) {
      feedback.rate(turnId, judgement);
      changed('insights', 'kept');
    },
    suggestTest: ({ turnId, correction }) => suggestTest(turns.get(turnId), correction),
    noteOpenedTrimmed: ({ turnId }) => feedback.noteOpenedTrimmed(turnId),
    noteDismissed: ({ turnId, check }) => feedback.noteDismissed(turnId, check),

    budgets: () => budgets.list(phrases.budgetsFor(null)),
    lockBudget: ({ intent, locked }) => budgets.lock(intent, locked),
    resetBudget: ({ intent }) => budgets.reset(intent),

    proposals: () => feedback.proposals(),
    decideProposal({ id, accept }) {
      feedback.decideProposal(id, accept);
      changed('phrases');
    },

    testSets: () => testQuestions.sets(),
    exportTests: ({ clientId, path }) => testQuestions.write(clientId, path),

    setup() {
      const inForce = phrases.listsFor(null);
      const lists = phrases.lists().map(({ id, name }) => ({ id, name, inForce: inForce.includes(id) }));
      return { setup: learning.setupFor(null), lists };
    },
    experiments: () =>
      experiments.list().map((experiment) => ({ ...experiment, report: reportOn(database, experiment) })),
    startExperiment: (plan) => experiments.start(plan).finally(() => changed('privacy')),
    endExperiment({ id }) {
      experiments.end(id);
      changed('privacy');
    },
    adopt({ id, arm }) {
      database.transaction(() => {
        experiments.end(id, arm);
        learning.adopt(experiments.get(id)[arm]);
      });
      changed('settings', 'phrases', 'privacy');
    },
    removeExperiment({ id }) {
      experiments.remove(id);
      changed('privacy');
    },
    isBlind: ({ turnId }) => comparisons.isBlind(turns.get(turnId)),
    comparison: ({ turnIds }) => comparisons.get(turnIds),
    vote: ({ turnIds, preferred }) => comparisons.vote(turnIds, preferred),
  };
}
