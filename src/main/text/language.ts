import type { Language } from '@shared/wording';
import { isStopWord } from './words';

// Chinese borrows English terms freely, but not English grammar, so "the" says far more than "engineer".
const GRAMMAR_WEIGHT = 3;
const TERM_WEIGHT = 0.5;

export function languageOf(text: string): Language {
  const characters = text.match(/\p{Script=Han}/gu)?.length ?? 0;
  if (characters === 0) return 'en';
  let english = 0;
  for (const [word] of text.matchAll(/[a-z]{2,}/gi)) {
    if (word !== word.toUpperCase()) english += isStopWord(word.toLowerCase()) ? GRAMMAR_WEIGHT : TERM_WEIGHT;
  }
  return characters >= english ? 'zh' : 'en';
}
