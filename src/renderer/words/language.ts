import { type Blanks, fillIn, type Language, type Wording } from '@shared/wording';
import { createContext, use, useCallback } from 'react';

export const LanguageContext = createContext<Language>('en');

/** Also picks the side of a `Wording` from the desk: `wording[useLanguage()]`. */
export const useLanguage = () => use(LanguageContext);

/** Turns a screen's `words.json` into `say(key, blanks)`. */
export function useWords<Key extends string>(words: Record<Key, Wording>) {
  const language = useLanguage();
  return useCallback((key: Key, blanks?: Blanks) => fillIn(words[key][language], language, blanks), [words, language]);
}

/** British English unless the system's own English says otherwise, so that no date reads month first by surprise. */
export function localeOf(language: Language): string {
  if (language === 'zh') return 'zh-CN';
  return navigator.language.startsWith('en-') && navigator.language !== 'en-US' ? navigator.language : 'en-GB';
}
