import { armNameSchema, type Comparison } from '@shared/calls/learning';
import type { Turn } from '@shared/turn';
import { z } from 'zod';
import type { LearningParts } from '../parts';
import { fault } from '../wording';
import type { Experiments } from './experiments';

type Pair = [string, string];

const voteRow = z.object({ winner: armNameSchema.nullable() });
const LATER = `SELECT 1 FROM turns WHERE conversation_id = ?
  AND position > (SELECT max(position) FROM turns WHERE id IN (?, ?))`;
/** The two were asked in the same instant. */
const RIVAL = `SELECT id FROM turns WHERE conversation_id = ?1 AND question = ?2
  AND record ->> '$.trial.experimentId' = ?3 AND record ->> '$.trial.arm' != ?4
  ORDER BY abs(asked_at - (SELECT asked_at FROM turns WHERE id = ?5)) LIMIT 1`;

function stateOf(turns: Turn[]): Comparison['state'] {
  if (turns.some(({ ending }) => !ending)) return 'answering';
  if (turns.some(({ ending }) => ending?.outcome === 'failed' || ending?.outcome === 'stopped')) return 'unfit';
  return new Set(turns.map(({ text }) => text)).size === 1 ? 'alike' : 'open';
}

/** Two replies to one question, and the user's blind vote between them. */
export function comparisonsIn({ database, turns }: LearningParts, experiments: Experiments) {
  function pairOf(ids: Pair) {
    const both = ids.map(turns.get);
    const [a, b] = armNameSchema.options.map((arm) => both.find(({ trial }) => trial?.arm === arm));
    const asked = (turn: Turn) => `${turn.conversationId} ${turn.trial?.experimentId} ${turn.question}`;
    if (!a || !b || asked(a) !== asked(b)) throw fault('not-a-pair');
    const vote = database.get(voteRow, 'SELECT winner FROM votes WHERE a_turn_id = ? OR b_turn_id = ?', a.id, b.id);
    return { both, a, b, vote };
  }

  return {
    isBlind({ id, trial, conversationId, question }: Turn): boolean {
      const experiment = trial && experiments.find(trial.experimentId);
      if (experiment?.kind !== 'side-by-side' || experiment.endedAt !== null) return false;
      const rival = database.get(
        z.object({ id: z.string() }),
        RIVAL,
        conversationId,
        question,
        experiment.id,
        trial?.arm,
        id,
      );
      const pair = rival && pairOf([id, rival.id]);
      return pair !== undefined && !pair.vote && ['open', 'answering'].includes(stateOf(pair.both));
    },
    get(ids: Pair): Comparison {
      const { both, vote, ...byArm } = pairOf(ids);
      if (!vote) return { state: stateOf(both), preferred: null, revealed: [] };
      const revealed = both.flatMap(({ trial }) =>
        trial ? [{ arm: trial.arm, variant: experiments.find(trial.experimentId)?.[trial.arm] ?? {} }] : [],
      );
      return { state: 'voted', preferred: vote.winner && byArm[vote.winner].id, revealed };
    },
    vote: (ids: Pair, preferred: string | null) =>
      database.transaction(() => {
        const { both, a, b, vote } = pairOf(ids);
        if (preferred && !ids.includes(preferred)) throw fault('not-a-pair');
        if (vote) throw fault('already-voted');
        if (stateOf(both) !== 'open') throw fault('not-comparable');
        const winner = preferred && (preferred === a.id ? 'a' : 'b');
        database.run('INSERT INTO votes (a_turn_id, b_turn_id, winner) VALUES (?, ?, ?)', a.id, b.id, winner);
        // Once the conversation has gone on from one of them, its history stands.
        if (!database.get(z.object({}), LATER, a.conversationId, ...ids))
          turns.markReplaced(ids[preferred === ids[1] ? 0 : 1]);
      }),
  };
}
