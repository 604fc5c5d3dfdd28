import { type ArmName, armNameSchema, type Experiment, type Report } from '@shared/calls/learning';
import { z } from 'zod';
import { type Database, flag } from '../../store/database';
import { meanOf, shareOf, verdictOn } from './statistics';
import { tally } from './tally';

const FACTS = `turn_facts f JOIN conversations c ON c.id = f.conversation_id AND removed_at IS NULL AND experiment_id = ?`;
const OPINIONS = {
  assigned: `SELECT c.id AS conversationId, arm, rating = 'good' AS good
    FROM ${FACTS} JOIN ratings r USING (turn_id) ORDER BY r.position`,
  'side-by-side': `SELECT c.id AS conversationId, winner AS arm, 1 AS good
    FROM ${FACTS} JOIN votes v ON a_turn_id = turn_id WHERE winner IS NOT NULL ORDER BY v.position`,
};
const FINISHED = `FILTER (WHERE outcome NOT IN ('failed', 'stopped'))`;
const BY_CONVERSATION = `SELECT count(*) AS turns, sum(outcome = 'failed') AS failed, avg(length) ${FINISHED} AS length,
    avg(ms) ${FINISHED} AS ms, avg(json_array_length(warnings)) ${FINISHED} AS warnings
  FROM ${FACTS} WHERE arm = ? GROUP BY c.id`;

const opinionRow = z.object({ conversationId: z.string(), arm: armNameSchema, good: flag });
const mean = z.number().nullable();
const conversationRow = z.object({ turns: z.number(), failed: z.number(), length: mean, ms: mean, warnings: mean });

/** How an experiment stands. Every interval takes a conversation, not a turn, as one observation. */
export function reportOn(database: Database, { id, kind }: Experiment): Report {
  const { wins, satisfied } = tally(kind, database.all(opinionRow, OPINIONS[kind], id));

  function armReport(arm: ArmName): Report[ArmName] {
    const rows = database.all(conversationRow, BY_CONVERSATION, id, arm);
    const column = (name: keyof z.infer<typeof conversationRow>) => rows.flatMap((row) => row[name] ?? []);
    const total = (name: 'turns' | 'failed') => column(name).reduce((sum, count) => sum + count, 0);
    const { hits, trials } = satisfied(arm);
    return {
      conversations: rows.length,
      turns: total('turns'),
      failed: total('failed'),
      satisfaction: shareOf(hits, trials),
      length: meanOf(column('length')),
      ms: meanOf(column('ms')),
      warnings: meanOf(column('warnings')),
    };
  }

  return { verdict: verdictOn(wins), wins, a: armReport('a'), b: armReport('b') };
}
