import groups from '@resources/text/synonyms.json';
import { once } from '@shared/once';
import { contentWords } from './words';

const byTerm = once(() => {
  const table = new Map<string, string[]>();
  for (const [spoken, written] of Object.entries(groups)) {
    for (const term of contentWords(spoken)) {
      const all = new Set([...(table.get(term) ?? []), ...contentWords(written)]);
      all.delete(term);
      table.set(term, [...all]);
    }
  }
  return table;
});

/** The terms that documents use for what a consultant calls by this one: "penalty" for "fine". All are stemmed. */
export const synonymsOf = (term: string): string[] => byTerm().get(term) ?? [];
