import terms from '@resources/messages/terms.json';
import { useWords } from './language';

export type Term = keyof typeof terms;

export const isTerm = (name: string): name is Term => Object.hasOwn(terms, name);

/** The names that every screen shares: of intents, checks, steps, tools and profile fields. */
export const useTerms = () => useWords(terms);
