import { randomUUID } from 'node:crypto';
import { OWN_LIST, type Phrase, type PhraseList, type PhraseRule } from '@shared/phrases';
import { z } from 'zod';
import type { Database } from '../store/database';
import type { BuiltInList } from './built-in';
import { storedRule, type Versions } from './versions';
import { fault, say } from './wording';

export type ListedPhrase = Omit<Phrase, 'fired' | 'danger'>;

const listRow = z.object({
  id: z.string(),
  name: z.string(),
  version: z.number(),
  stamp: z.string(),
  edition: z.string(),
});

const sameWords = (a: PhraseRule, b?: PhraseRule) => a.text === b?.text && a.scope === b.scope && a.place === b.place;

export function listsIn(database: Database, versions: Versions, builtIn: BuiltInList[]) {
  const rows = () => database.all(listRow, 'SELECT id, name, version, stamp, edition FROM phrase_lists ORDER BY rowid');
  const shipped = (listId: string) => builtIn.find(({ id }) => id === listId)?.rules;

  const standard = [{ id: OWN_LIST, name: say('own-list').en, edition: '' }, ...builtIn];
  const outdated = (stored = rows()) =>
    standard.filter(({ id, edition }) => stored.find((list) => list.id === id)?.edition !== edition);
  if (outdated().length) {
    database.transaction(() => {
      for (const { id, name, edition } of outdated()) {
        const { changes } = database.run('UPDATE phrase_lists SET edition = ? WHERE id = ?', edition, id);
        if (!changes) database.run('INSERT INTO phrase_lists (id, name, edition) VALUES (?, ?, ?)', id, name, edition);
        versions.write(id, [], say(changes ? 'shipped' : 'created'));
      }
    });
  }

  /** A list's built-in phrases, with the user's rows laid over them. */
  function phrasesOf(listId: string): ListedPhrase[] {
    const original = shipped(listId);
    const rules = new Map<string, PhraseRule | null>(original);
    const sql = 'SELECT id, rule FROM phrases WHERE list_id = ? ORDER BY rowid';
    for (const { id, rule } of database.all(z.object({ id: z.string(), rule: storedRule }), sql, listId))
      rules.set(id, rule);
    return [...rules].flatMap(([id, rule]) =>
      rule ? { ...rule, id, listId, own: !sameWords(rule, original?.get(id)) } : [],
    );
  }

  const describe = ({ id, name, version }: Pick<PhraseList, 'id' | 'name' | 'version'>): PhraseList => ({
    id,
    name,
    version,
    builtIn: shipped(id) !== undefined,
    size: phrasesOf(id).length,
  });

  return {
    rows,
    phrasesOf,
    every: () => rows().flatMap(({ id }) => phrasesOf(id)),
    history: (listId: string) => versions.history(listId, shipped(listId)),
    isBuiltIn: (listId: string, id: string) => shipped(listId)?.has(id) ?? false,
    described: () => rows().map(describe),
    add: (name: string): PhraseList =>
      database.transaction(() => {
        const id = randomUUID();
        const { changes } = database.run('INSERT OR IGNORE INTO phrase_lists (id, name) VALUES (?, ?)', id, name);
        if (!changes) throw fault('list-name-taken', { name });
        return describe({ id, name, version: versions.write(id, [], say('created')).version });
      }),
    remove(id: string): void {
      if (standard.some((list) => list.id === id)) throw fault('list-stays');
      database.run('DELETE FROM phrase_lists WHERE id = ?', id);
    },
  };
}
export type Lists = ReturnType<typeof listsIn>;
