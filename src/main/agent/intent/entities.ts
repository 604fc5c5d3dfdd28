import type { Intent } from '@shared/intent';
import type { Settings } from '@shared/settings';
import { z } from 'zod';
import { readResource } from '../../platform/resources';
import { fold } from '../../text/normalise';
import { anyOf } from '../../text/word-lists';
import { visaRulesSchema, visasIn } from './visas';

const NEVER = '(?!)';
const list = z.string().transform((entries) => (entries ? anyOf(entries.split(',')) : NEVER));

/** An occupation is a role, such as "engineer", after up to two words for its kind, such as "civil". */
const titlesSchema = z.object({ kinds: list, roles: list });
const packSchema = z.object({
  visas: visaRulesSchema,
  occupations: z.object({ en: titlesSchema, zh: titlesSchema }).transform(({ en, zh }) => {
    const english = `(?<![a-z])(?:${en.kinds} ){0,2}${en.roles}s?(?![a-z])`;
    return new RegExp(`${english}|${zh.kinds}{0,2}${zh.roles}(?!师?事务所|年度|准则|算)`, 'g');
  }),
});

export function entityFinder(pack: Settings['pack']): (text: string) => Intent['entities'] {
  const { visas, occupations } = packSchema.parse(JSON.parse(readResource('packs', pack, 'entities.json')));
  return (text) => {
    const folded = fold(text);
    const visa = visasIn(folded, visas);
    const asTyped = Array.from(folded.matchAll(occupations), ({ 0: found, index }) =>
      text.slice(index, index + found.length),
    );
    return { ...(visa.length > 0 && { visa }), ...(asTyped.length > 0 && { occupation: [...new Set(asTyped)] }) };
  };
}
