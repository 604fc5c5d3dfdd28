import { randomUUID } from 'node:crypto';
import type { Fault } from '@shared/fault';
import { type PhraseChange, phraseRuleSchema } from '@shared/phrases';
import type { Database } from '../store/database';
import type { ListedPhrase, Lists } from './lists';
import type { Versions } from './versions';
import { keyOf, objectionTo } from './vetting';
import { fault, say } from './wording';

export const MAX_LIST_SIZE = 5000;

/** Some phrases as they would be after a change that is not yet saved. */
export function withChange(phrases: ListedPhrase[], { id, listId, rule }: PhraseChange): ListedPhrase[] {
  const old = phrases.find((phrase) => phrase.id === id);
  const others = phrases.filter((phrase) => phrase !== old);
  if (!rule) return others;
  const own = old?.own !== false || old.text !== rule.text || old.scope !== rule.scope || old.place !== rule.place;
  return [...others, { ...rule, id: id ?? 'unsaved', listId, own }];
}

export function editingIn(database: Database, lists: Lists, versions: Versions) {
  function objection({ id, listId, rule }: PhraseChange): Fault | undefined {
    const phrases = lists.phrasesOf(listId);
    const old = phrases.find((phrase) => phrase.id === id);
    if (!old && (id || !rule)) return fault('no-such-phrase');
    if (!rule || rule.text === old?.text) return undefined;
    if (!old && phrases.length >= MAX_LIST_SIZE) return fault('list-full', { limit: MAX_LIST_SIZE });
    const key = keyOf(rule.text);
    const twin = phrases.find((phrase) => phrase !== old && keyOf(phrase.text) === key);
    return objectionTo(rule.text) ?? (twin && fault('duplicate-phrase', { text: twin.text }));
  }

  const removal = (listId: string, id: string) => ({ id, rule: lists.isBuiltIn(listId, id) ? null : undefined });

  function changeMany(ids: string[], action: 'on' | 'off' | 'remove') {
    const chosen = new Set(ids);
    const enabled = action === 'on';
    return lists.rows().flatMap(({ id: listId }) => {
      const entries = lists
        .phrasesOf(listId)
        .filter((phrase) => chosen.has(phrase.id) && (action === 'remove' || phrase.enabled !== enabled))
        .map(({ id, ...phrase }) =>
          action === 'remove' ? removal(listId, id) : { id, rule: phraseRuleSchema.parse({ ...phrase, enabled }) },
        );
      return entries.length > 0 ? versions.write(listId, entries, say('many', { action, count: entries.length })) : [];
    });
  }

  return {
    objection,
    changeMany: (...given: Parameters<typeof changeMany>) => database.transaction(() => changeMany(...given)),
    change: (change: PhraseChange) =>
      database.transaction(() => {
        const refusal = objection(change);
        if (refusal) throw refusal;
        const { listId, id = randomUUID(), rule } = change;
        if (rule) {
          const text = rule.text.trim();
          return versions.write(
            listId,
            [{ id, rule: { ...rule, text } }],
            say(change.id ? 'edited' : 'added', { text }),
          );
        }
        const text = lists.phrasesOf(listId).find((phrase) => phrase.id === id)?.text ?? '';
        return versions.write(listId, [removal(listId, id)], say('removed', { text }));
      }),
  };
}
