import { z } from 'zod';
import type { Database } from '../../store/database';
import type { Scope } from '../scope';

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
