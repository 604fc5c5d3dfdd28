import { placeSchema } from '@shared/passage';
import { z } from 'zod';
import type { Embedder } from '../../models/embedder';
import { type Database, json } from '../../store/database';
import { withinRoom } from '../../store/room';
import { unconfirmed } from '../documents/unconfirmed';
import { packVectors } from '../documents/vectors';
import { embeddedTextsOf } from '../index/windows';

const BATCH = 24;
// Two ranges, since SQLite uses no index for "not equal".
const WAITING = `SELECT passage_id FROM passage_vectors WHERE embedder < ?1
  UNION ALL SELECT passage_id FROM passage_vectors WHERE embedder > ?1`;

export function countUnembedded(database: Database, embedder: Embedder): number {
  return (
    database.get(z.object({ count: z.number() }), `SELECT count(*) AS count FROM (${WAITING})`, embedder.id)?.count ?? 0
  );
}

/** Embeds a few of the passages that have no vectors from this embedder, and returns how many. */
export async function embedSome(database: Database, embedder: Embedder, signal: AbortSignal): Promise<number> {
  const passages = database.all(
    z.object({ id: z.number(), text: z.string(), place: json(placeSchema) }),
    `SELECT id, text, place FROM passages WHERE id IN (${WAITING} LIMIT ${BATCH})`,
    embedder.id,
  );
  if (passages.length === 0) return 0;
  const texts = passages.map(embeddedTextsOf);
  const vectors = await embedder.embed(texts.flat(), 'passage', signal);
  await database.relieve();
  function store(): void {
    for (const [i, { id, text }] of passages.entries()) {
      const own = vectors.splice(0, texts[i]?.length);
      // A restore may meanwhile have given the id to another passage.
      database.run(
        `UPDATE passage_vectors SET embedder = ?, dimensions = ?, windows = ?
         WHERE passage_id = (SELECT id FROM passages WHERE id = ? AND text = ?)`,
        embedder.id,
        own[0]?.length,
        packVectors(own),
        id,
        text,
      );
    }
  }
  await withinRoom(database, () => unconfirmed(database, store));
  return passages.length;
}
