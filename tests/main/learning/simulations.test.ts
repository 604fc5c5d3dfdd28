import fc from 'fast-check';
import { expect, test } from 'vitest';
import { simulateBudgets } from '../../../scripts/simulations/budgets';
import { simulateExperiments } from '../../../scripts/simulations/experiments';
import { climb, evidenceSchema } from '../../../src/main/learning/budgets/staircase';
import { meanOf, shareOf, verdictOn } from '../../../src/main/learning/experiments/statistics';

test.each(['assigned', 'side-by-side'])('%s: equal set-ups rarely get a winner, however often one looks', (kind) => {
  const { a, b } = simulateExperiments({ kind, a: 0.7, b: 0.7, conversations: 80, runs: 500 });
  expect(a + b).toBeLessThanOrEqual(0.05);
});

test.each(['assigned', 'side-by-side'])('%s: a clearly better set-up is found', (kind) => {
  const { a, b } = simulateExperiments({ kind, a: 0.3, b: 0.85, conversations: 100, runs: 100 });
  expect([a, b > 0.9]).toEqual([0, true]);
});

test('budgets settle near a preference within 20 ratings, and stay there', () => {
  expect(simulateBudgets({ users: 500, ratings: 0 }).near).toBeLessThan(0.5);
  for (const ratings of [20, 50]) expect(simulateBudgets({ users: 500, ratings }).near).toBeGreaterThan(0.9);
});

test('no feedback moves a budget by more than an eighth, or out of its bounds', () => {
  const signals = fc.array(fc.constantFrom(...evidenceSchema.shape.signal.options), { maxLength: 80, size: 'max' });
  fc.assert(
    fc.property(signals, (given) => {
      const evidence = [];
      for (const signal of given) {
        const budget = climb(300, evidence);
        evidence.push({ signal, budget, length: budget });
        const moved = climb(300, evidence);
        expect(Math.abs(moved - budget)).toBeLessThanOrEqual(budget / 8 + 1);
        expect(moved >= 150 && moved <= 600).toBe(true);
      }
    }),
  );
});

test('eight straight wins are the fewest that name a winner, and a long tie is called one', () => {
  const verdicts = [
    [0, 0],
    [0, 7],
    [0, 8],
    [8, 0],
    [200, 200],
  ].map(([a, b]) => verdictOn({ a, b }));
  expect(verdicts).toEqual(['not-enough-data', 'not-enough-data', 'b', 'a', 'no-difference']);
});

test('intervals match their closed forms, and a handful of conversations gives none', () => {
  // With no misses the lower edge solves p^n = 0.05 / (n + 1).
  expect(shareOf(10, 10)).toEqual({ value: 1, low: expect.closeTo((0.05 / 11) ** 0.1, 3), high: 1 });
  expect(meanOf([8, 9, 10, 11, 12]).high).toBeCloseTo(10 + 2.776 * Math.sqrt(0.5), 1);
  expect([shareOf(4, 4), meanOf([1, 2, 3, 4])]).toEqual([null, null]);
});
