import { type Profile, profileSchema } from '@shared/phrases';
import { z } from 'zod';
import { type Database, json } from '../store/database';
import { fault } from './wording';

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

  return {
    get,
    update,
    inForce: (clientId: string | null) => (clientId ? layered(get(null), get(clientId)) : get(null)),
  };
}
export type Profiles = ReturnType<typeof profilesIn>;
