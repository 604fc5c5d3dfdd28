import type { ArmName, Experiment } from '@shared/calls/learning';
import { verdictOn } from '../../src/main/learning/experiments/statistics';
import { type Opinion, tally } from '../../src/main/learning/experiments/tally';
import { type Chance, chanceFrom, quantile } from './chance';

/** How often a later turn of a conversation repeats the opinion of its first. */
const ECHO = 0.8;

interface World {
  kind: Experiment['kind'];
  /** Each arm's chance of a good rating; side by side, the votes divide in this ratio. */
  a: number;
  b: number;
  conversations: number;
}

function opinionsIn(conversationId: string, world: World, chance: Chance): Opinion[] {
  const assigned: ArmName = chance.happens(0.5) ? 'a' : 'b';
  const draw = (): Opinion =>
    world.kind === 'assigned'
      ? { conversationId, arm: assigned, good: chance.happens(world[assigned]) }
      : { conversationId, arm: chance.happens(world.a / (world.a + world.b)) ? 'a' : 'b', good: true };
  const first = draw();
  const later = Array.from({ length: Math.floor(chance.between(0, 5)) }, () => (chance.happens(ECHO) ? first : draw()));
  return [first, ...later];
}

/** A user who looks after every opinion, and stops as soon as there is a winner. */
function runUntilWinner(world: World, chance: Chance): { winner?: ArmName; conversations: number } {
  const opinions: Opinion[] = [];
  for (let conversations = 1; conversations <= world.conversations; conversations++) {
    for (const opinion of opinionsIn(String(conversations), world, chance)) {
      opinions.push(opinion);
      const verdict = verdictOn(tally(world.kind, opinions).wins);
      if (verdict === 'a' || verdict === 'b') return { winner: verdict, conversations };
    }
  }
  return { conversations: world.conversations };
}

/** The share of experiments that each arm wins, and the median number of conversations that a win took. */
export function simulateExperiments({ runs, ...world }: World & { runs: number }) {
  const chance = chanceFrom(190);
  const won = Array.from({ length: runs }, () => runUntilWinner(world, chance)).filter(({ winner }) => winner);
  const share = (arm: ArmName) => won.filter(({ winner }) => winner === arm).length / runs;
  const lengths = won.map(({ conversations }) => conversations);
  return { a: share('a'), b: share('b'), conversations: quantile(lengths, 0.5) };
}
