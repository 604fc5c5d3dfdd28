import { createHash } from 'node:crypto';
import { type PhraseRule, phraseLanguageSchema, phrasePlaceSchema, scopeSchema } from '@shared/phrases';
import { z } from 'zod';
import { readResource } from '../platform/resources';

const fileSchema = z.object({
  name: z.string(),
  groups: z.array(z.object({ scope: scopeSchema, place: phrasePlaceSchema, phrases: z.array(z.string()) })),
});

export interface BuiltInList {
  id: string;
  name: string;
  /** Changes whenever its phrases do. */
  edition: string;
  rules: Map<string, PhraseRule>;
}

export const digestOf = (text: string) => createHash('sha256').update(text).digest('hex');

/** The lists that come with Briefdesk, one a language. */
export function readBuiltInLists(): BuiltInList[] {
  return phraseLanguageSchema.options.map((language) => {
    const source = readResource('phrases', `${language}.json`);
    const { name, groups } = fileSchema.parse(JSON.parse(source));
    const rules = groups.flatMap(({ phrases, ...applies }) =>
      phrases.map((text) => [`${language}:${text}`, { text, language, ...applies, enabled: true }] as const),
    );
    return { id: language, name, edition: digestOf(source), rules: new Map(rules) };
  });
}
