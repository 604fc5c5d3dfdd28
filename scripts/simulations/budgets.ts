import { climb, type Evidence } from '../../src/main/learning/budgets/staircase';
import { type Chance, chanceFrom, quantile } from './chance';

const DEFAULT = 300;
/** Replies use 70% to 100% of their budget. */
const USUAL_USE = 0.85;
const TOLERATED = Math.log(1.15);
const MOOD = 0.1;
const CARELESS = 0.1;
const NEAR = 0.2;

function rating(length: number, preferred: number, chance: Chance): Evidence['signal'] {
  if (chance.happens(CARELESS)) return chance.happens(1 / 3) ? 'good' : chance.happens(0.5) ? 'too-long' : 'too-short';
  const felt = Math.log(length / (preferred * USUAL_USE)) + MOOD * chance.normal();
  return felt > TOLERATED ? 'too-long' : felt < -TOLERATED ? 'too-short' : 'good';
}

/** How near the budget comes to the taste of users who each prefer between 0.55 and 1.8 times the default. */
export function simulateBudgets({ users, ratings }: { users: number; ratings: number }) {
  const chance = chanceFrom(189);
  const errors = Array.from({ length: users }, () => {
    const preferred = DEFAULT * Math.exp(chance.between(Math.log(0.55), Math.log(1.8)));
    const evidence: Evidence[] = [];
    while (evidence.length < ratings) {
      const budget = climb(DEFAULT, evidence);
      const length = budget * chance.between(0.7, 1);
      evidence.push({ signal: rating(length, preferred, chance), budget, length });
    }
    return Math.abs(climb(DEFAULT, evidence) / preferred - 1);
  });
  return { medianError: quantile(errors, 0.5), near: errors.filter((error) => error <= NEAR).length / users };
}
