import { randomUUID } from 'node:crypto';
import { type Correction, correctionSchema } from '@shared/calls/intents';
import type { IntentType } from '@shared/intent';
import { z } from 'zod';
import { cosine } from '../../models/embedder';
import { blob, type Database } from '../../store/database';
import { gramsOf } from './features';
import type { Likeness } from './likeness';
import { plainForm } from './message';
import type { Meaning } from './predictor';
import { type Situation, situationSchema } from './situation';

const ALIKE_IN_WORDS = 0.6;
const ALIKE_IN_MEANING = 0.85;
const MAX_IN_FORCE = 500;

const LIVE = `FROM intent_corrections k JOIN turns t ON t.id = k.turn_id JOIN conversations c ON c.id = t.conversation_id
  WHERE c.removed_at IS NULL`;
const COLUMNS = `k.id, t.question AS text, k.type, k.was, k.corrected_at AS correctedAt,
  (SELECT name FROM clients WHERE id = c.client_id) AS client`;
const heldRow = correctionSchema
  .extend({
    clientId: z.string().nullable(),
    situation: situationSchema,
    embedder: z.string().nullable(),
    vector: blob.transform((bytes) => new Float32Array(bytes.buffer)).nullable(),
  })
  .transform((row) => ({ ...row, grams: gramsOf(plainForm(row.text)) }));
type Held = z.infer<typeof heldRow>;

interface Seen {
  situation: Situation;
  meaning?: Meaning;
}

/** Whether a message is vague, or a yes, depends on what it came after. */
function appliesIn({ type, was, situation }: Held, now: Situation): boolean {
  return situation === now || [type, was].every((kind) => kind !== 'CLARIFICATION' && kind !== 'CONFIRMATION');
}

function closeness({ embedder, vector }: Held, meaning?: Meaning): number {
  return vector && meaning?.embedder.id === embedder ? meaning.embedder.closeness(cosine(vector, meaning.vector)) : 0;
}

export function correctionsIn(database: Database) {
  let held = new Map<string, Held | undefined>();

  /** Newest first. The ids are read each time, since another process may have corrected, undone or erased. */
  function inForce(): Held[] {
    const ids = `SELECT k.id ${LIVE} ORDER BY k.rowid DESC LIMIT ${MAX_IN_FORCE}`;
    const one = `SELECT ${COLUMNS}, c.client_id AS clientId, situation, embedder, vector ${LIVE} AND k.id = ?`;
    const rows = database.all(z.object({ id: z.string() }), ids);
    held = new Map(rows.map(({ id }) => [id, held.get(id) ?? database.get(heldRow, one, id)]));
    return [...held.values()].filter((correction) => correction !== undefined);
  }

  return {
    list: (): Correction[] => database.all(correctionSchema, `SELECT ${COLUMNS} ${LIVE} ORDER BY k.rowid DESC`),
    remove: (id: string) => void database.run('DELETE FROM intent_corrections WHERE id = ?', id),
    add(turnId: string, was: IntentType, type: IntentType, { situation, meaning }: Seen): void {
      database.run(
        'INSERT OR REPLACE INTO intent_corrections VALUES (?, ?, ?, ?, ?, ?, ?, ?)',
        randomUUID(),
        turnId,
        type,
        was,
        situation,
        meaning?.embedder.id,
        meaning && new Uint8Array(Float32Array.from(meaning.vector).buffer),
        Date.now(),
      );
    },
    /** The correction that a message is most like, if it is like any. Of two as near, the newer wins. */
    nearest(grams: Set<string>, { situation, meaning }: Seen, likeness: Likeness) {
      const matches = inForce().flatMap((correction) => {
        if (!appliesIn(correction, situation)) return [];
        const inWords = likeness.between(grams, correction.grams);
        const inMeaning = closeness(correction, meaning);
        if (inWords < ALIKE_IN_WORDS && inMeaning < ALIKE_IN_MEANING) return [];
        return [{ ...correction, similarity: Math.round(100 * Math.max(inWords, inMeaning)) / 100 }];
      });
      return matches.sort((a, b) => b.similarity - a.similarity)[0];
    },
  };
}
