import type { Lesson } from '@shared/calls/experience';
import { z } from 'zod';
import type { Embedder } from '../models/embedder';
import type { Embedders } from '../models/embedders';
import { blob, type Database } from '../store/database';
import { titleOf } from './lessons';

const CUE_CHARACTERS = 600;
const BATCH = 16;

const row = z.object({ id: z.string(), vectors: blob });

/** What a lesson is found by: its task, and for an episode also the subtask alone. */
export const cuesOf = (lesson: Lesson) =>
  (lesson.subtask ? [titleOf(lesson), lesson.subtask] : [lesson.task]).map(cueFrom);
export const cueFrom = (text: string) => text.slice(0, CUE_CHARACTERS);

export interface VectorParts {
  database: Database;
  embedders: Embedders;
}

interface Wanted {
  lessons: Lesson[];
  /** How many that have no vectors yet may be embedded now. */
  atMost: number;
  signal?: AbortSignal;
}

/** Each lesson's cues as vectors laid end to end, by lesson id. A lesson is embedded once for each embedder. */
export async function vectorsFor(database: Database, embedder: Embedder, { lessons, atMost, signal }: Wanted) {
  const stored = database.all(
    row,
    'SELECT lesson_id AS id, vectors FROM lesson_vectors WHERE embedder = ? AND lesson_id IN (SELECT value FROM json_each(?))',
    embedder.id,
    JSON.stringify(lessons.map(({ id }) => id)),
  );
  const known = new Map(stored.map(({ id, vectors }) => [id, new Float32Array(vectors.buffer)]));
  const missing = lessons.filter(({ id }) => !known.has(id)).slice(0, atMost);

  for (let start = 0; start < missing.length; start += BATCH) {
    const batch = missing.slice(start, start + BATCH);
    // Tasks are compared with tasks, so both sides are embedded as queries.
    const made = await embedder.embed(batch.flatMap(cuesOf), 'query', signal);
    for (const lesson of batch) {
      const vectors = Float32Array.from(made.splice(0, cuesOf(lesson).length).flatMap((vector) => [...vector]));
      known.set(lesson.id, vectors);
      database.run(
        `INSERT OR REPLACE INTO lesson_vectors (lesson_id, embedder, vectors)
         SELECT id, ?, ? FROM lessons WHERE id = ? AND task = ? AND subtask = ?`,
        embedder.id,
        new Uint8Array(vectors.buffer),
        lesson.id,
        lesson.task,
        lesson.subtask,
      );
    }
  }
  return known;
}

/** Embeds ahead of need. It never fails: recall compares by keywords whatever could not be embedded. */
export async function embedLessons({ database, embedders }: VectorParts, lessons: Lesson[], signal?: AbortSignal) {
  const embedder = lessons.length > 0 && (await embedders.current().catch(() => undefined));
  if (embedder) await vectorsFor(database, embedder, { lessons, atMost: Infinity, signal }).catch(() => {});
}
