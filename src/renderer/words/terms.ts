import { useWords } from './language';
import terms from './terms.json';

export type Term = keyof typeof terms;

export const isTerm = (name: string): name is Term => Object.hasOwn(terms, name);

/** The names that every screen shares: of intents, checks, steps, tools and profile fields. */
export const useTerms = () => useWords(terms);
