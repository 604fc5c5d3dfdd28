import { randomUUID } from 'node:crypto';
import { type ListVersion, type PhraseRule, phraseRuleSchema } from '@shared/phrases';
import { type Wording, wordingSchema } from '@shared/wording';
import { z } from 'zod';
import { type Database, json } from '../store/database';
import { fault, say } from './wording';

/** A row of the user's: a rule, null for a built-in phrase that was removed, or nothing for no row. */
export interface Entry {
  id: string;
  rule?: PhraseRule | null;
}

export const storedRule = json(phraseRuleSchema.nullable());
const earlierRow = z.object({ earlier: json(z.array(z.object({ id: z.string(), rule: phraseRuleSchema.nullish() }))) });

/** The one way in which a list changes: each write is a version that remembers what it replaced. */
export function versionsIn(database: Database) {
  function write(listId: string, entries: Entry[], summary: Wording): { listId: string; version: number } {
    return database.transaction(() => {
      const list = database.get(
        z.object({ version: z.number() }),
        'SELECT version FROM phrase_lists WHERE id = ?',
        listId,
      );
      if (!list) throw fault('no-such-list');
      const version = list.version + 1;
      const earlier = entries.map(({ id, rule }) => {
        const before = database.get(z.object({ rule: storedRule }), 'SELECT rule FROM phrases WHERE id = ?', id);
        if (rule === undefined) database.run('DELETE FROM phrases WHERE id = ?', id);
        else {
          const sql = 'INSERT INTO phrases VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET rule = excluded.rule';
          database.run(sql, id, listId, JSON.stringify(rule));
        }
        return { id, ...before };
      });
      const values = [listId, version, Date.now(), JSON.stringify(summary), JSON.stringify(earlier.reverse())];
      database.run('INSERT INTO phrase_versions VALUES (?, ?, ?, ?, ?)', ...values);
      database.run('UPDATE phrase_lists SET version = ?, stamp = ? WHERE id = ?', version, randomUUID(), listId);
      return { listId, version };
    });
  }

  /** What each version from this one on replaced, the oldest first. */
  function replacedSince(listId: string, version: number): Entry[][] {
    const sql = 'SELECT earlier FROM phrase_versions WHERE list_id = ? AND version >= ? ORDER BY version';
    const rows = database.all(earlierRow, sql, listId, version);
    if (!rows.length) throw fault('no-such-version');
    return rows.map(({ earlier }) => earlier);
  }

  return {
    write,
    history: (listId: string): ListVersion[] =>
      database.all(
        z.object({ version: z.number(), at: z.number(), summary: json(wordingSchema) }),
        'SELECT version, made_at AS at, summary FROM phrase_versions WHERE list_id = ? ORDER BY version DESC LIMIT 500',
        listId,
      ),
    undo: (listId: string, version: number) =>
      database.transaction(() => write(listId, replacedSince(listId, version)[0] ?? [], say('undone', { version }))),
    restore: (listId: string, version: number) =>
      database.transaction(() =>
        write(listId, replacedSince(listId, version).slice(1).reverse().flat(), say('restored', { version })),
      ),
  };
}
export type Versions = ReturnType<typeof versionsIn>;
