import { checkNameSchema } from '@shared/gate';
import type { PhraseChange } from '@shared/phrases';
import { compileRules, type GateRules } from '../agent/gate/context';
import { withChange } from './editing';
import type { Lists } from './lists';
import type { Profiles } from './profiles';

const MAX_CACHED = 8;

/** Turns profiles and lists into the gate's rules. It asks the store every time, so any process's edit counts at once. */
export function rulebookOf(lists: Lists, profiles: Profiles) {
  const compiled = new Map<string, GateRules>();

  return function rulesFor(
    clientId: string | null,
    { listIds, change }: { listIds?: string[]; change?: PhraseChange } = {},
  ): GateRules {
    const profile = profiles.inForce(clientId);
    const inForce = lists.rows().filter(({ id }) => listIds?.includes(id) ?? profile.lists[id] !== false);
    const off = checkNameSchema.options.filter((name) => profile.checks[name] === false);
    const key = JSON.stringify([inForce, off, profile.neverRemove, change]);
    const cached = compiled.get(key);
    if (cached) return cached;

    const saved = inForce.flatMap(({ id }) => lists.phrasesOf(id));
    const phrases = change && inForce.some(({ id }) => id === change.listId) ? withChange(saved, change) : saved;
    const rules = compileRules({
      phrases: phrases.filter(({ enabled }) => enabled),
      off,
      neverRemove: profile.neverRemove,
      lists: inForce.map(({ name, version }) => ({ name, version })),
    });
    if (compiled.size >= MAX_CACHED) compiled.clear();
    compiled.set(key, rules);
    return rules;
  };
}
export type Rulebook = ReturnType<typeof rulebookOf>;
