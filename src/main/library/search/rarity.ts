import { z } from 'zod';
import type { Database } from '../../store/database';
import { type Scope, scopesSeenBy } from '../scope';
import { TRANSLATED, translatorFor } from './terms';

export interface TermCounts {
  /** All the passages in the scopes. */
  total: number;
  holding(term: string): number;
}

export function countTerms(database: Database, scopes: Scope[], terms: string[]): TermCounts {
  const rows = database.all(
    z.object({ term: z.string(), passages: z.number() }),
    `SELECT term, sum(passages) AS passages FROM term_counts
     WHERE scope IN (SELECT value FROM json_each(?)) AND term IN (SELECT value FROM json_each(?)) GROUP BY term`,
    JSON.stringify(scopes),
    JSON.stringify(['', ...terms]),
  );
  const counts = new Map(rows.map(({ term, passages }) => [term, passages]));
  return { total: counts.get('') ?? 0, holding: (term) => counts.get(term) ?? 0 };
}

/** BM25's inverse document frequency. */
export function rarityOf(holding: number, total: number): number {
  return Math.log(1 + (Math.max(total, holding) - holding + 0.5) / (holding + 0.5));
}

/** A word counts as held in whichever of its forms, its own or a translation, the most passages hold. */
export async function rarityOfWords(
  database: Database,
  words: string[],
  clientId: string | null,
): Promise<{ total: number; holding: number[] }> {
  const translate = await translatorFor(words);
  const forms = words.map((word) => [word, TRANSLATED + word, ...translate(word).flatMap(({ english }) => english)]);
  const { total, holding } = countTerms(database, scopesSeenBy(clientId), forms.flat());
  return { total, holding: forms.map((terms) => Math.max(...terms.map(holding))) };
}
