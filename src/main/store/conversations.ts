import { randomUUID } from 'node:crypto';
import messages from '@resources/messages/conversations.json';
import type { Conversation } from '@shared/calls/conversations';
import { faultsFrom } from '@shared/fault';
import { keptToSchema } from '@shared/passage';
import { z } from 'zod';
import { type Database, flag, json } from './database';

const fault = faultsFrom(messages);

const UNDO_WINDOW_MS = 24 * 60 * 60 * 1000;

const row = z.object({
  id: z.string(),
  clientId: z.string().nullable(),
  title: z.string(),
  pinned: flag,
  saveExperience: flag,
  updatedAt: z.number(),
  keptTo: json(keptToSchema).nullable(),
});
const SELECT = `SELECT id, client_id AS clientId, title, pinned, save_experience AS saveExperience, updated_at AS updatedAt, kept_to AS keptTo
  FROM conversations WHERE removed_at IS NULL`;
const textRow = z.object({ text: z.string() });

export function conversationsIn(database: Database) {
  function get(id: string): Conversation {
    const found = database.get(row, `${SELECT} AND id = ?`, id);
    if (!found) throw fault('no-such-conversation', { id });
    return found;
  }

  return {
    get,
    list: (): Conversation[] => database.all(row, `${SELECT} ORDER BY pinned DESC, updated_at DESC`),
    create(clientId: string | null): Conversation {
      const id = randomUUID();
      database.run('INSERT INTO conversations (id, client_id, updated_at) VALUES (?, ?, ?)', id, clientId, Date.now());
      return get(id);
    },
    update(id: string, { title, pinned, saveExperience, keptTo }: Partial<Conversation>): void {
      if (keptTo !== undefined)
        database.run('UPDATE conversations SET kept_to = ? WHERE id = ?', keptTo && JSON.stringify(keptTo), id);
      database.run(
        `UPDATE conversations SET title = coalesce(?, title), pinned = coalesce(?, pinned),
           save_experience = coalesce(?, save_experience) WHERE id = ?`,
        title,
        pinned,
        saveExperience,
        get(id).id,
      );
    },
    setRemoved(id: string, removed: boolean): void {
      database.run('UPDATE conversations SET removed_at = ? WHERE id = ?', removed ? Date.now() : null, id);
    },
    purgeRemoved(): void {
      database.run('DELETE FROM conversations WHERE removed_at < ?', Date.now() - UNDO_WINDOW_MS);
    },
    unsent(id: string | null): string {
      const found = id
        ? database.get(textRow, 'SELECT unsent AS text FROM conversations WHERE id = ?', id)
        : database.get(textRow, 'SELECT text FROM unsent');
      return found?.text ?? '';
    },
    keepUnsent(id: string | null, text: string): void {
      if (id) database.run('UPDATE conversations SET unsent = ? WHERE id = ?', text, id);
      else database.run('INSERT OR REPLACE INTO unsent (id, text) VALUES (1, ?)', text);
    },
  };
}
export type Conversations = ReturnType<typeof conversationsIn>;
