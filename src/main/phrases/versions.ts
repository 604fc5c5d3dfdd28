import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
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
const versionRow = earlierRow.extend({ version: z.number(), at: z.number(), summary: json(wordingSchema) });

const MAX_VERSIONS_SHOWN = 500;
const MAX_CHANGES_SHOWN = 8;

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

  /** Newest first. A version stores only what it replaced, so what it wrote is read by walking back from today. */
  function history(listId: string, shipped?: Map<string, PhraseRule>): ListVersion[] {
    const today = database.all(
      z.object({ id: z.string(), rule: storedRule }),
      'SELECT id, rule FROM phrases WHERE list_id = ?',
      listId,
    );
    const stored = new Map<string, Entry['rule']>(today.map(({ id, rule }) => [id, rule]));
    const ruleOf = (id: string) => (stored.get(id) === undefined ? shipped?.get(id) : (stored.get(id) ?? undefined));
    const sql = `SELECT version, made_at AS at, summary, earlier FROM phrase_versions WHERE list_id = ?
      ORDER BY version DESC LIMIT ${MAX_VERSIONS_SHOWN}`;
    return database.all(versionRow, sql, listId).map(({ earlier, ...version }) => {
      const written = new Map(earlier.map(({ id }) => [id, ruleOf(id)]));
      for (const { id, rule } of earlier) stored.set(id, rule);
      const changes = [...written]
        .map(([id, after]) => ({ before: ruleOf(id), after }))
        .filter(({ before, after }) => !isDeepStrictEqual(before, after))
        .reverse();
      return { ...version, changes: changes.slice(0, MAX_CHANGES_SHOWN), changed: changes.length };
    });
  }

  return {
    write,
    history,
    undo: (listId: string, version: number) =>
      database.transaction(() => write(listId, replacedSince(listId, version)[0] ?? [], say('undone', { version }))),
    restore: (listId: string, version: number) =>
      database.transaction(() =>
        write(listId, replacedSince(listId, version).slice(1).reverse().flat(), say('restored', { version })),
      ),
  };
}
export type Versions = ReturnType<typeof versionsIn>;
