import type { Hit } from '@shared/passage';
import { meanOf } from '../../models/embedder';
import type { Embedders } from '../../models/embedders';
import type { Database } from '../../store/database';
import { restates } from '../documents/matter';
import { hitOf, readCandidates, type StoredPassage } from '../documents/passages';
import type { Standings } from '../documents/standing';
import type { SearchIndex } from '../index/search-index';
import { scopesSeenBy } from '../scope';
import { type Background, backgroundOf, countTerms, type Query, queryOf, respelt, SYNONYM_WORTH } from './query';
import { type Embedded, RELEVANT, scorerFor } from './scoring';

export interface SearchRequest {
  text: string;
  /** The user's earlier messages, oldest first, when `text` is a follow-up. */
  context?: string[];
  /** The practice's documents are searched, and this client's. */
  clientId: string | null;
  limit: number;
  signal?: AbortSignal;
}

export interface SearchResult {
  /** Best first. A document in force comes before one that it replaces. */
  hits: Hit[];
  /** False when even the best hit has nothing to do with the question. */
  relevant: boolean;
  mode: 'keyword' | 'hybrid';
}

export interface SearchNeeds {
  database: Database;
  embedders: Embedders;
  index: SearchIndex;
  standingsNow(): Standings;
}

/** A query, ready to score any passage, with the ids of those that the index puts forward. */
export interface Probe {
  query: Query;
  embedded?: Embedded;
  candidates: number[];
  score(passage: StoredPassage): number;
}

export interface Scored {
  passage: StoredPassage;
  score: number;
  standing?: Hit['standing'];
}

/** How many passages each query of the index puts forward to be scored. */
export const CANDIDATES = 25;
const OUT_OF_FORCE = 0.8;

/** The query's own terms and their translations are asked for apart, so that neither crowds out the other. */
function keywordQueries({ mentions, counts }: Query): string[][] {
  const own = mentions.flatMap(({ forms }) => forms.slice(0, 1));
  const translated = mentions.flatMap(({ forms }) => forms.slice(1)).filter(({ worth }) => worth > SYNONYM_WORTH);
  return [own, translated]
    .map((forms) => [...new Set(forms.map(({ term }) => term).filter(counts.holding))])
    .filter((terms) => terms.length > 0);
}

async function embed(embedders: Embedders, { texts }: Query, signal?: AbortSignal): Promise<Embedded | undefined> {
  const embedder = await embedders.current();
  // An embedder that fails leaves keyword search, and the result's mode says so.
  const vectors = await embedder?.embed(texts, 'query', signal).catch(() => undefined);
  return embedder && vectors && { embedder, vector: meanOf([...vectors, ...vectors.slice(1)]) };
}

/** With a `limit` of 0 the index is not asked. */
export async function probe(
  { database, embedders, index }: SearchNeeds,
  { text, background, clientId, limit, signal }: Omit<SearchRequest, 'context'> & { background: Background[] },
): Promise<Probe> {
  const scopes = scopesSeenBy(clientId).filter((scope) => countTerms(database, [scope], []).total > 0);
  const query = await queryOf(database, scopes, text, background);
  const embedding = embed(embedders, query, signal);
  const found = await Promise.all(
    (limit > 0 ? scopes : []).map((scope) =>
      index.read(scope, signal, (tables) =>
        Promise.all([
          ...keywordQueries(query).map((terms) => tables.holding(terms, limit)),
          embedding.then((asked) => (asked ? tables.nearest(asked.embedder.id, asked.vector, limit) : [])),
        ]),
      ),
    ),
  );
  const embedded = await embedding;
  signal?.throwIfAborted();
  return { query, embedded, candidates: found.flat(2), score: scorerFor(query, embedded) };
}

/** Sorts by score, with a passage that is not in force below whatever stands in its place. */
export function inForceFirst(scored: Scored[], standings: Standings): Scored[] {
  const judged = scored.map((entry) => ({ ...entry, ...standings.of(entry.passage.documentId) }));
  const inForce = judged.filter(({ standing }) => !standing);

  return judged
    .map(({ passage, score, standing, inForceInstead }): Scored => {
      // A notice under another title can restate a single rule and leave the rest of the older document standing.
      const successors = inForce.filter(
        (other) =>
          other.passage.documentId === inForceInstead ||
          ((other.passage.effectiveFrom ?? '') > (passage.effectiveFrom ?? '9') && restates(other.passage, passage)),
      );
      if (!standing && successors.length === 0) return { passage, score };
      const ceiling = successors.length > 0 ? Math.max(...successors.map((other) => other.score)) : score;
      return { passage, score: OUT_OF_FORCE * Math.min(score, ceiling), standing: standing ?? 'superseded' };
    })
    .sort((a, b) => b.score - a.score || (b.passage.effectiveFrom ?? '').localeCompare(a.passage.effectiveFrom ?? ''));
}

export async function search(needs: SearchNeeds, request: SearchRequest): Promise<SearchResult> {
  const { database, embedders, standingsNow } = needs;
  const { clientId, limit, context = [] } = request;
  if (!/[\p{L}\p{N}]/u.test(request.text))
    return { hits: [], relevant: false, mode: (await embedders.current()) ? 'hybrid' : 'keyword' };

  const text = await respelt(database, scopesSeenBy(clientId), request.text);
  const asked = { ...request, text, background: backgroundOf(text, context), limit: Math.max(CANDIDATES, limit) };
  const { candidates, score, embedded } = await probe(needs, asked);
  const passages = await readCandidates(database, candidates, clientId);
  const scored = passages.map((passage) => ({ passage, score: score(passage) }));
  return {
    hits: inForceFirst(scored, standingsNow())
      .slice(0, limit)
      .map((one) => hitOf(one.passage, one.score, one.standing)),
    relevant: scored.some((one) => one.score >= RELEVANT),
    mode: embedded ? 'hybrid' : 'keyword',
  };
}
