import terms from '@resources/messages/terms.json';
import { checkNameSchema } from '@shared/gate';
import { intentTypeSchema } from '@shared/intent';
import { type Profile, profileSchema } from '@shared/phrases';
import type { Wording } from '@shared/wording';
import { z } from 'zod';
import { type Database, json } from '../store/database';
import { fault, say } from './wording';

export const blankProfile: Profile = { budgets: {}, checks: {}, lists: {}, neverRemove: [] };

/** `over` wherever it sets something, and `under` elsewhere. Both sets of protected words hold. */
export function layered<Under extends Profile>(under: Under, over: Profile): Under {
  return {
    ...under,
    budgets: { ...under.budgets, ...over.budgets },
    checks: { ...under.checks, ...over.checks },
    lists: { ...under.lists, ...over.lists },
    neverRemove: [...new Set([...under.neverRemove, ...over.neverRemove])],
  };
}

export function profilesIn(database: Database) {
  const row = z.object({ profile: json(profileSchema) });
  const get = (clientId: string | null): Profile =>
    database.get(row, 'SELECT profile FROM gate_profiles WHERE client_id IS ?', clientId)?.profile ?? blankProfile;

  function update(clientId: string | null, change: (profile: Profile) => Partial<Profile>): void {
    database.transaction(() => {
      if (clientId && !database.get(z.unknown(), 'SELECT 1 FROM clients WHERE id = ?', clientId))
        throw fault('no-such-client');
      const old = get(clientId);
      const profile = profileSchema.parse({ ...old, ...change(old) });
      database.run('INSERT OR REPLACE INTO gate_profiles VALUES (?, ?)', clientId, JSON.stringify(profile));
    });
  }

  /** Gives one client all that another's profile sets. Where both set a thing, theirs stands: the rest is returned. */
  function merge(fromId: string, intoId: string): Wording[] {
    const [from, into] = [get(fromId), get(intoId)];
    update(intoId, () => layered(from, into));
    const lists = database.all(z.object({ id: z.string(), name: z.string() }), 'SELECT id, name FROM phrase_lists');
    const settings = [
      ...intentTypeSchema.options.map((type) => [terms[type], from.budgets[type], into.budgets[type]] as const),
      ...checkNameSchema.options.map((name) => [terms[name], from.checks[name], into.checks[name]] as const),
      ...lists.map(({ id, name }) => [{ en: name, zh: name }, from.lists[id], into.lists[id]] as const),
    ];
    return settings
      .filter(([, theirs, ours]) => theirs !== undefined && ours !== undefined && theirs !== ours)
      .map(([{ en, zh }, value]) => say('profile-setting', { en, zh, value: String(value) }));
  }

  return {
    get,
    update,
    merge,
    inForce: (clientId: string | null) => (clientId ? layered(get(null), get(clientId)) : get(null)),
  };
}
export type Profiles = ReturnType<typeof profilesIn>;
