import groups from '@resources/text/synonyms.json';
import { contentWords } from './words';

const byTerm = new Map<string, string[]>();
for (const [spoken, written] of Object.entries(groups)) {
  for (const term of contentWords(spoken)) {
    const all = new Set([...(byTerm.get(term) ?? []), ...contentWords(written)]);
    all.delete(term);
    byTerm.set(term, [...all]);
  }
}

/** The terms that documents use for what a consultant calls by this one: "penalty" for "fine". All are stemmed. */
export const synonymsOf = (term: string): string[] => byTerm.get(term) ?? [];
