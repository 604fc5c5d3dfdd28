import type { Hit } from '@shared/passage';
import { meanOf } from '../../models/embedder';
import type { Embedders } from '../../models/embedders';
import type { Database } from '../../store/database';
import { hitOf, readPassages, type StoredPassage } from '../documents/passages';
import type { Standings } from '../documents/standing';
import type { SearchIndex } from '../index/search-index';
import { scopesSeenBy } from '../scope';
import { inForceFirst } from './in-force';
import { type Question, questionOf } from './question';
import { countTerms, type TermCounts } from './rarity';
import { isRelevant, meaningMatch, scoreOf } from './score';
import { wordingMatcher } from './wording-match';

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

interface Needs {
  database: Database;
  embedders: Embedders;
  index: SearchIndex;
  standingsNow(): Standings;
}

/** How many passages each query of the index puts forward to be scored. */
const CANDIDATES = 25;

/** The question's own terms and their translations are asked for apart, so that neither crowds out the other. */
function keywordQueries({ mentions }: Question, { holding }: TermCounts): string[][] {
  const own = mentions.flatMap(({ forms }) => forms.slice(0, 1));
  const translated = mentions.flatMap(({ forms }) => forms.slice(1)).filter(({ worth }) => worth > 0.4);
  return [own, translated]
    .map((forms) => [...new Set(forms.map(({ term }) => term).filter(holding))])
    .filter((terms) => terms.length > 0);
}

async function embedQuestion(embedders: Embedders, { texts }: Question, signal?: AbortSignal) {
  const embedder = await embedders.current();
  // An embedder that fails leaves keyword search, and the result's mode says so.
  const vectors = await embedder?.embed(texts, 'query', signal).catch(() => undefined);
  return embedder && vectors && { embedder, vector: meanOf([...vectors, ...vectors.slice(1)]) };
}

export async function search(
  { database, embedders, index, standingsNow }: Needs,
  request: SearchRequest,
): Promise<SearchResult> {
  const { clientId, limit, signal } = request;
  const scopes = scopesSeenBy(clientId).filter((scope) => countTerms(database, [scope], []).total > 0);
  if (scopes.length === 0 || !/[\p{L}\p{N}]/u.test(request.text))
    return { hits: [], relevant: false, mode: (await embedders.current()) ? 'hybrid' : 'keyword' };

  const question = await questionOf(request.text, request.context);
  const counts = countTerms(
    database,
    scopes,
    question.mentions.flatMap(({ forms }) => forms.map(({ term }) => term)),
  );
  const embedding = embedQuestion(embedders, question, signal);
  const wanted = Math.max(CANDIDATES, limit);
  const found = await Promise.all(
    scopes.map((scope) =>
      index.read(scope, signal, (tables) =>
        Promise.all([
          ...keywordQueries(question, counts).map((terms) => tables.holding(terms, wanted)),
          embedding.then((asked) => (asked ? tables.nearest(asked.embedder.id, asked.vector, wanted) : [])),
        ]),
      ),
    ),
  );
  const asked = await embedding;
  signal?.throwIfAborted();

  const matchWording = wordingMatcher(question, counts);
  function score(passage: StoredPassage): number {
    const { vectors } = passage;
    const embedded = asked && vectors?.embedder === asked.embedder.id;
    return scoreOf(
      matchWording(passage),
      embedded ? meaningMatch(asked.vector, vectors.windows, asked.embedder) : undefined,
    );
  }
  const scored = readPassages(database, found.flat(2), clientId).map((passage) => ({ passage, score: score(passage) }));
  return {
    hits: inForceFirst(scored, standingsNow())
      .slice(0, limit)
      .map(({ passage, score, standing }) => hitOf(passage, score, standing)),
    relevant: scored.some(({ score }) => isRelevant(score)),
    mode: asked ? 'hybrid' : 'keyword',
  };
}
