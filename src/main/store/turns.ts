import messages from '@resources/messages/conversations.json';
import { faultsFrom } from '@shared/fault';
import type { History } from '@shared/intent';
import { applyEvent, type Turn, turnSchema } from '@shared/turn';
import { z } from 'zod';
import { type Database, json } from './database';

const fault = faultsFrom(messages);

const TITLE_CHARACTERS = 60;
const HISTORY_TURNS = 50;
const MAX_MATCHES = 50;

export const turnRow = z.object({ record: json(turnSchema) }).transform(({ record }) => record);
const matchRow = z.object({
  conversationId: z.string(),
  turnId: z.string(),
  title: z.string(),
  question: z.string(),
  text: z.string(),
});
const BEFORE = 'position < coalesce((SELECT position FROM turns WHERE id = ?), 1e18)';

function isRunning(processId: number): boolean {
  try {
    return process.kill(processId, 0);
  } catch {
    return false;
  }
}

function titleFrom(question: string): string {
  const characters = [...question.replace(/\s+/g, ' ').trim()];
  return characters.length > TITLE_CHARACTERS
    ? `${characters.slice(0, TITLE_CHARACTERS).join('').trimEnd()}…`
    : characters.join('');
}

function excerptAround(text: string, words: string): string {
  const start = Math.max(0, text.toLowerCase().indexOf(words.toLowerCase()) - 30);
  return `${start > 0 ? '…' : ''}${text.slice(start, start + 120).replace(/\s+/g, ' ')}`;
}

export function turnsIn(database: Database) {
  /** Does nothing if the turn is gone, as when its client was erased while it ran. */
  function save(turn: Turn): void {
    database.run(
      'UPDATE turns SET intent = ?, outcome = ?, process_id = ?, text = ?, draft = ?, record = ? WHERE id = ?',
      turn.intent?.type,
      turn.ending?.outcome,
      turn.ending ? null : process.pid,
      turn.text,
      turn.reply?.draft ?? '',
      JSON.stringify(turn),
      turn.id,
    );
  }

  return {
    save,
    add(turn: Turn): void {
      const title = titleFrom(turn.question);
      database.transaction(() => {
        database.run(
          `INSERT INTO turns (id, conversation_id, asked_at, question, record) VALUES (?, ?, ?, ?, '')`,
          turn.id,
          turn.conversationId,
          turn.askedAt,
          turn.question,
        );
        save(turn);
        database.run(
          `UPDATE conversations SET updated_at = ?, title = iif(title = '', ?, title) WHERE id = ?`,
          turn.askedAt,
          title,
          turn.conversationId,
        );
      });
    },
    get(id: string): Turn {
      const found = database.get(turnRow, 'SELECT record FROM turns WHERE id = ?', id);
      if (!found) throw fault('no-such-turn');
      return found;
    },
    markReplaced(id: string): void {
      database.run('UPDATE turns SET replaced = 1 WHERE id = ?', id);
    },
    page(conversationId: string, limit: number, before?: string): { turns: Turn[]; more: boolean } {
      const sql = `SELECT record FROM turns WHERE conversation_id = ? AND ${BEFORE} ORDER BY position DESC LIMIT ?`;
      const found = database.all(turnRow, sql, conversationId, before, limit + 1);
      return { turns: found.slice(0, limit).reverse(), more: found.length > limit };
    },
    /** The finished turn that a new one follows. A yes that failed, or an unclear one, leaves the offer before it standing. */
    last(conversationId: string, before?: string): Turn | undefined {
      const sql = `SELECT record FROM turns WHERE conversation_id = ? AND ${BEFORE} AND NOT replaced AND outcome IS NOT NULL
        AND NOT (intent IS 'CONFIRMATION' AND outcome IN ('asked-back', 'failed', 'stopped'))
        ORDER BY position DESC LIMIT 1`;
      return database.get(turnRow, sql, conversationId, before);
    },
    /** The finished exchanges that a new turn builds on, oldest first. */
    history(conversationId: string, before?: string): History {
      // An image is not sent again, so its words stand in for it. A list of clients is for no model's eyes.
      const sql = `SELECT text, trim(question || char(10) || coalesce((SELECT value ->> 'output' FROM json_each(record, '$.steps')
          WHERE value ->> 'name' = 'ocr'), ''), char(10)) AS question FROM turns
        WHERE conversation_id = ? AND ${BEFORE} AND NOT replaced AND outcome != 'failed' AND text != ''
          AND NOT EXISTS (SELECT 1 FROM listed_clients WHERE turn_id = turns.id)
        ORDER BY position DESC LIMIT ?`;
      return database
        .all(z.object({ question: z.string(), text: z.string() }), sql, conversationId, before, HISTORY_TURNS)
        .reverse()
        .flatMap(
          ({ question, text }): History => [
            { role: 'user', text: question },
            { role: 'assistant', text },
          ],
        );
    },
    search(words: string) {
      const sql = `SELECT c.id AS conversationId, t.id AS turnId, title, question, text
        FROM turns t JOIN conversations c ON c.id = t.conversation_id
        WHERE removed_at IS NULL AND instr(lower(question || ' ' || text || ' ' || title), lower(?))
        ORDER BY position DESC LIMIT ?`;
      return database
        .all(matchRow, sql, words, MAX_MATCHES)
        .map(({ question, text, ...match }) => ({ ...match, excerpt: excerptAround(`${question} ${text}`, words) }));
    },
    /** Marks as stopped the turns whose process died under them. */
    closeAbandoned(): void {
      const sql = 'SELECT process_id AS processId, record FROM turns WHERE process_id IS NOT NULL';
      for (const { processId, record } of database.all(
        z.object({ processId: z.number(), record: json(turnSchema) }),
        sql,
      )) {
        if (isRunning(processId)) continue;
        save(
          applyEvent(record, {
            type: 'end',
            ending: { outcome: 'stopped', cut: false, timings: { firstTextMs: 0, totalMs: 0 } },
          }),
        );
      }
    },
  };
}
export type Turns = ReturnType<typeof turnsIn>;
