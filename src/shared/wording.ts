import { IntlMessageFormat } from 'intl-messageformat';
import { z } from 'zod';

export const languageSchema = z.enum(['en', 'zh']);
export type Language = z.infer<typeof languageSchema>;

/** Text for a person, in both interface languages, so that a stored turn reads well after the language is switched. */
export const wordingSchema = z.object({ en: z.string(), zh: z.string() });
export type Wording = z.infer<typeof wordingSchema>;

export type Blanks = Record<string, string | number>;

const compiled = new Map<string, IntlMessageFormat>();

/** Fills an ICU message, such as `{count, plural, one {# source} other {# sources}}`. */
export function fillIn(message: string, language: Language, blanks?: Blanks): string {
  if (!message.includes('{')) return message;
  const key = `${language} ${message}`;
  const format = compiled.get(key) ?? new IntlMessageFormat(message, language, undefined, { ignoreTag: true });
  compiled.set(key, format);
  return String(format.format(blanks));
}

/** Turns a catalogue from `resources/messages` into a function whose keys the compiler checks. */
export function wordingFrom<Key extends string>(catalogue: Record<Key, Wording>) {
  return (key: Key, blanks?: Blanks): Wording => ({
    en: fillIn(catalogue[key].en, 'en', blanks),
    zh: fillIn(catalogue[key].zh, 'zh', blanks),
  });
}
