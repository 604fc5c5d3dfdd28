import { randomUUID } from 'node:crypto';
import { type Correction, correctionSchema } from '@shared/calls/intents';
import type { IntentType } from '@shared/intent';
import { z } from 'zod';
import type { Paraphrases } from '../../learning/paraphrases';
import type { Database } from '../../store/database';
import { type Situation, situationSchema } from './situation';

const MAX_IN_FORCE = 500;
const CONFIDENCE = { same: 1, alike: 0.85 };

const SELECT = `SELECT k.id, t.question AS text, k.type, k.was, k.corrected_at AS correctedAt, situation,
    c.client_id AS clientId, (SELECT name FROM clients WHERE id = c.client_id) AS client
  FROM intent_corrections k JOIN turns t ON t.id = k.turn_id JOIN conversations c ON c.id = t.conversation_id
  WHERE c.removed_at IS NULL ORDER BY k.rowid DESC`;
const heldRow = correctionSchema.extend({ clientId: z.string().nullable(), situation: situationSchema });

/** Whether a message is vague, or a yes, depends on what it came after. */
function appliesIn({ type, was, situation }: z.infer<typeof heldRow>, now: Situation): boolean {
  return situation === now || [type, was].every((kind) => kind !== 'CLARIFICATION' && kind !== 'CONFIRMATION');
}

export function correctionsIn(database: Database, paraphrasesOf: Paraphrases) {
  return {
    list: (): Correction[] => database.all(correctionSchema, SELECT),
    remove: (id: string) => void database.run('DELETE FROM intent_corrections WHERE id = ?', id),
    add(turnId: string, was: IntentType, type: IntentType, situation: Situation): void {
      const sql = `INSERT OR REPLACE INTO intent_corrections (id, turn_id, type, was, situation, corrected_at)
        VALUES (?, ?, ?, ?, ?, ?)`;
      database.run(sql, randomUUID(), turnId, type, was, situation, Date.now());
    },
    /** The newest correction of a message that this one says again, in the same words or in others. */
    async of(message: string, situation: Situation) {
      const held = database.all(heldRow, `${SELECT} LIMIT ${MAX_IN_FORCE}`).filter((one) => appliesIn(one, situation));
      const [found] = await paraphrasesOf(message, held, ({ text }) => text);
      return found && { ...found, similarity: CONFIDENCE[found.sameness] };
    },
  };
}
