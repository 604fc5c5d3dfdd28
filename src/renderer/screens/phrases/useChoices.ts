import { OWN_LIST, type PhraseList, phraseLanguageSchema, phrasePlaceSchema, scopeSchema } from '@shared/phrases';
import { useDesk } from '../../desk';
import { useWords } from '../../words';
import words from './words.json';

/** The options for a phrase's fields, in the interface's language. */
export function useChoices() {
  const say = useWords(words);
  const labelled = <Id extends keyof typeof words>(ids: readonly Id[]) => ids.map((id) => ({ id, label: say(id) }));
  return {
    languages: labelled(phraseLanguageSchema.options),
    scopes: labelled(scopeSchema.options),
    places: labelled(phrasePlaceSchema.options),
  };
}

export type NamedList = PhraseList & { label: string };

export function useLists(): NamedList[] {
  const say = useWords(words);
  const { data = [] } = useDesk('phrases.lists');
  return data.map((list) => ({ ...list, label: list.id === OWN_LIST ? say('own-list') : list.name }));
}
