import { lessonOutcomeSchema, type Move, moveSchema } from '@shared/calls/experience';
import type { Turn } from '@shared/turn';
import { z } from 'zod';
import { type Database, json } from '../store/database';
import { movesOf, outcomeOf } from './trajectory';

export const MAX_TASK_CHARACTERS = 1_500;

const moves = json(z.array(moveSchema));
const row = z.object({
  turnId: z.string(),
  clientId: z.string().nullable(),
  model: z.string(),
  task: z.string(),
  moves,
  outcome: lessonOutcomeSchema,
  correction: z.string(),
  revision: z.number(),
  failures: z.number(),
});
export type Trajectory = z.infer<typeof row>;

const SAVING = 'JOIN conversations c ON c.id = turns.conversation_id AND c.save_experience AND c.removed_at IS NULL';
const WAITING = `FROM trajectories t JOIN turns ON turns.id = t.turn_id ${SAVING} WHERE revision > summarised_revision`;

export function trajectoriesIn(database: Database) {
  return {
    /** A turn's question and client, unless the turn is gone or its conversation saves no experience. */
    source: (turnId: string) =>
      database.get(
        z.object({ task: z.string(), clientId: z.string().nullable() }),
        `SELECT substr(question, 1, ${MAX_TASK_CHARACTERS}) AS task, c.client_id AS clientId FROM turns ${SAVING} WHERE turns.id = ?`,
        turnId,
      ),
    add(turn: Turn): void {
      database.run(
        `INSERT OR IGNORE INTO trajectories (turn_id, model, task, moves, outcome)
         SELECT turns.id, ?, ?, ?, ? FROM turns ${SAVING} WHERE turns.id = ?`,
        turn.model,
        turn.question.slice(0, MAX_TASK_CHARACTERS),
        JSON.stringify(movesOf(turn)),
        outcomeOf(turn),
        turn.id,
      );
    },
    /** A changed verdict marks the turn's lessons at once, and queues them to be written again. */
    judge(turnId: string, outcome: string, correction: string): void {
      database.run(
        `UPDATE trajectories SET outcome = ?1, correction = ?2, revision = revision + 1, failures = 0
         WHERE turn_id = ?3 AND (outcome != ?1 OR correction != ?2)`,
        outcome,
        correction,
        turnId,
      );
      database.run(
        `UPDATE lessons SET outcome = ? WHERE turn_id = ? AND origin = 'summary' AND (kind = 'narrative' OR outcome = 'worked')`,
        outcome,
        turnId,
      );
    },
    /** Oldest first, so that the last summary of a repeated task is of its latest run. */
    waiting: (): Trajectory[] =>
      database.all(
        row,
        `SELECT turn_id AS turnId, c.client_id AS clientId, model, task, moves, t.outcome, correction, revision, failures
         ${WAITING} ORDER BY position`,
      ),
    countWaiting: () =>
      database.get(z.object({ count: z.number() }), `SELECT count(*) AS count ${WAITING}`)?.count ?? 0,
    /** False once it is summarised or judged anew, or its client is erased, or its switch is turned off. */
    stillWaits: ({ turnId, revision }: Trajectory) =>
      database.get(z.object({}), `SELECT 1 ${WAITING} AND turn_id = ? AND revision = ?`, turnId, revision) !==
      undefined,
    markSummarised({ turnId, revision }: Trajectory): void {
      database.run('UPDATE trajectories SET summarised_revision = ? WHERE turn_id = ?', revision, turnId);
    },
    markFailed({ turnId }: Trajectory): void {
      database.run('UPDATE trajectories SET failures = failures + 1 WHERE turn_id = ?', turnId);
    },
    movesBehind(lessonId: string): Move[] {
      const sql = 'SELECT moves FROM trajectories JOIN lessons USING (turn_id) WHERE lessons.id = ?';
      return database.get(z.object({ moves }), sql, lessonId)?.moves ?? [];
    },
  };
}
