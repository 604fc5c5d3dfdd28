import { simulateBudgets } from './simulations/budgets';
import { simulateExperiments } from './simulations/experiments';

const percent = (share: number) => `${(100 * share).toFixed(1)}%`;

console.log('Budgets: 2,000 simulated users\n');
console.log('| Ratings | Median distance from the preference | Users within 20% |\n|---|---|---|');
for (const ratings of [0, 5, 10, 20, 50]) {
  const { medianError, near } = simulateBudgets({ users: 2000, ratings });
  console.log(`| ${ratings} | ${percent(medianError)} | ${percent(near)} |`);
}

const worlds = [
  ['side-by-side', 0.5, 0.5],
  ['assigned', 0.7, 0.7],
  ['side-by-side', 0.3, 0.7],
  ['side-by-side', 0.15, 0.85],
  ['assigned', 0.6, 0.85],
] as const;

console.log('\nExperiments: 1,000 runs of up to 200 conversations, looked at after every opinion\n');
console.log('| Method | A, B | A wins | B wins | Median conversations to a winner |\n|---|---|---|---|---|');
for (const [kind, a, b] of worlds) {
  const result = simulateExperiments({ kind, a, b, conversations: 200, runs: 1000 });
  console.log(`| ${kind} | ${a}, ${b} | ${percent(result.a)} | ${percent(result.b)} | ${result.conversations} |`);
}
