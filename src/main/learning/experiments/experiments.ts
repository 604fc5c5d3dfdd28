import { randomInt, randomUUID } from 'node:crypto';
import {
  type ArmName,
  armNameSchema,
  type Experiment,
  experimentSchema,
  type Plan,
  variantSchema,
} from '@shared/calls/learning';
import { z } from 'zod';
import { type Database, json } from '../../store/database';
import { fault } from '../wording';

const row = experimentSchema.extend({ a: json(variantSchema), b: json(variantSchema) });
const SELECT = 'SELECT id, name, kind, a, b, started_at AS startedAt, ended_at AS endedAt, adopted FROM experiments';

export const randomArm = (): ArmName => (randomInt(2) === 0 ? 'a' : 'b');

/** The stored experiments. One runs at a time. */
export function experimentsIn(database: Database) {
  const find = (id: string) => database.get(row, `${SELECT} WHERE id = ?`, id);
  const running = () => database.get(row, `${SELECT} WHERE ended_at IS NULL`);

  function get(id: string): Experiment {
    const found = find(id);
    if (!found) throw fault('no-such-experiment');
    return found;
  }

  return {
    find,
    get,
    running,
    list: (): Experiment[] => database.all(row, `${SELECT} ORDER BY rowid DESC`),
    add: ({ name, kind, a, b }: Plan): Experiment =>
      database.transaction(() => {
        const other = running();
        if (other) throw fault('experiment-running', { name: other.name });
        const id = randomUUID();
        const sql = 'INSERT INTO experiments (id, name, kind, a, b, started_at) VALUES (?, ?, ?, ?, ?, ?)';
        database.run(sql, id, name, kind, JSON.stringify(a), JSON.stringify(b), Date.now());
        return get(id);
      }),
    end(id: string, adopted?: ArmName): void {
      const sql =
        'UPDATE experiments SET ended_at = coalesce(ended_at, ?), adopted = coalesce(?, adopted) WHERE id = ?';
      database.run(sql, Date.now(), adopted, get(id).id);
    },
    remove(id: string): void {
      database.run('DELETE FROM experiments WHERE id = ?', id);
    },
    /** Drawn at the conversation's first question, and then kept. */
    armOf(id: string, conversationId: string): ArmName | undefined {
      database.run(
        `INSERT OR IGNORE INTO assignments SELECT c.id, e.id, ? FROM conversations c, experiments e WHERE c.id = ? AND e.id = ?`,
        randomArm(),
        conversationId,
        id,
      );
      const sql = 'SELECT arm FROM assignments WHERE conversation_id = ? AND experiment_id = ?';
      return database.get(z.object({ arm: armNameSchema }), sql, conversationId, id)?.arm;
    },
  };
}
export type Experiments = ReturnType<typeof experimentsIn>;
