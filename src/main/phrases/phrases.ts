import type { CheckName, GateResult } from '@shared/gate';
import type { Budgets } from '@shared/intent';
import { z } from 'zod';
import type { GateRules } from '../agent/gate/gate';
import type { Database } from '../store/database';
import { readBuiltInLists } from './built-in';
import { editingIn } from './editing';
import { listsIn } from './lists';
import { profilesIn } from './profiles';
import { rulebookOf } from './rulebook';
import { suggestionsIn } from './suggestions';
import { versionsIn } from './versions';
import { fault } from './wording';

export function openPhrases({ database }: { database: Database }, builtIn = readBuiltInLists()) {
  const versions = versionsIn(database);
  const lists = listsIn(database, versions, builtIn);
  const profiles = profilesIn(database);
  const rulebook = rulebookOf(lists, profiles);

  return {
    /** The rules in force for a client, or the practice; `listIds` stands in for the profile's choice of lists. */
    rulesFor: (clientId: string | null, listIds?: string[]): GateRules => rulebook(clientId, { listIds }),
    /** The budgets that the client's profile, or else the practice's, sets by hand. */
    budgetsFor: (clientId: string | null): Partial<Budgets> => profiles.inForce(clientId).budgets,

    /** Counts the phrases that fired in a reply that was shown. */
    countFirings({ edits }: GateResult): void {
      const sql = 'INSERT INTO phrase_firings VALUES (?, 1) ON CONFLICT DO UPDATE SET count = count + 1';
      for (const id of new Set(edits.flatMap(({ phraseId }) => phraseId ?? []))) database.run(sql, id);
    },
    firings(): Map<string, number> {
      const rows = database.all(
        z.object({ id: z.string(), count: z.number() }),
        'SELECT phrase_id AS id, count FROM phrase_firings',
      );
      return new Map(rows.map(({ id, count }) => [id, count]));
    },

    lists: () => lists.rows().map(({ id, name }) => ({ id, name })),
    listsFor(clientId: string | null): string[] {
      const chosen = profiles.inForce(clientId).lists;
      return lists.rows().flatMap(({ id }) => (chosen[id] === false ? [] : id));
    },
    setLists(ids: string[], clientId: string | null): void {
      profiles.update(clientId, () => ({
        lists: Object.fromEntries(lists.rows().map(({ id }) => [id, ids.includes(id)])),
      }));
    },
    /** Adds words to those that are never removed. */
    protect(text: string, clientId: string | null): void {
      profiles.update(clientId, ({ neverRemove }) => ({ neverRemove: [...new Set([...neverRemove, text.trim()])] }));
    },
    /** For changes that Briefdesk proposes, which may never stop figures being checked. */
    setCheck(name: CheckName, on: boolean, clientId: string | null): void {
      if (name === 'figures' && !on) throw fault('figures-stay-on');
      profiles.update(clientId, ({ checks }) => ({ checks: { ...checks, [name]: on } }));
    },

    /** What the Phrases screen works with. */
    studio: {
      database,
      lists,
      versions,
      profiles,
      rulebook,
      editing: editingIn(database, lists, versions),
      suggestions: suggestionsIn(database),
    },
  };
}
export type Phrases = ReturnType<typeof openPhrases>;
