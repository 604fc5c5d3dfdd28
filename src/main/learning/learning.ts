import { budgetsIn } from './budgets/budgets';
import { comparisonsIn } from './experiments/comparisons';
import { experimentsIn } from './experiments/experiments';
import { trialsIn } from './experiments/trials';
import { feedbackIn } from './feedback/feedback';
import { testQuestionsIn } from './feedback/test-questions';
import type { LearningParts } from './parts';
import { setupsIn } from './setups';

export function openLearning(parts: LearningParts) {
  const budgets = budgetsIn(parts.database);
  const experiments = experimentsIn(parts.database);
  const setups = setupsIn(parts, budgets);
  const { start, armsFor, modelsInPlay } = trialsIn(parts, experiments, setups);
  const { noteRestored, ...feedback } = feedbackIn(parts, budgets, experiments);

  return {
    ...setups,
    armsFor,
    modelsInPlay,
    noteRestored,
    feedback,
    budgets,
    experiments: { ...experiments, start },
    comparisons: comparisonsIn(parts, experiments),
    testQuestions: testQuestionsIn(parts),
  };
}
