import type { Turn } from '@shared/turn';
import { budgetsIn } from './budgets/budgets';
import { comparisonsIn } from './experiments/comparisons';
import { experimentsIn } from './experiments/experiments';
import { trialsIn } from './experiments/trials';
import { feedbackIn } from './feedback/feedback';
import { testQuestionsIn } from './feedback/test-questions';
import { afterwordsOn } from './kept/afterwords';
import { keptAnswersIn } from './kept/answers';
import { recallIn } from './kept/recall';
import { relianceIn } from './kept/reliance';
import type { LearningParts } from './parts';
import { setupsIn } from './setups';

export function openLearning(parts: LearningParts) {
  const budgets = budgetsIn(parts.database);
  const experiments = experimentsIn(parts.database);
  const setups = setupsIn(parts, budgets);
  const { start, armsFor, modelsInPlay } = trialsIn(parts, experiments, setups);
  const reliance = relianceIn(parts.database);
  const kept = keptAnswersIn(parts, reliance);
  const { noteRestored, noteRemovedAgain, ...feedback } = feedbackIn(parts, budgets, experiments, kept);

  return {
    ...setups,
    armsFor,
    modelsInPlay,
    noteRestored,
    noteRemovedAgain,
    feedback,
    kept,
    reliance,
    recall: recallIn(parts, kept),
    afterwordsOn: (turn: Turn) => afterwordsOn(parts.database, reliance, turn),
    budgets,
    experiments: { ...experiments, start },
    comparisons: comparisonsIn(parts, experiments),
    testQuestions: testQuestionsIn(parts),
  };
}
export type Learning = ReturnType<typeof openLearning>;
