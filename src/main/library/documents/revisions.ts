import { join, parse } from 'node:path';
import { placeSchema } from '@shared/passage';
import { z } from 'zod';
import type { Layout } from '../../platform/folders';
import { withLock } from '../../platform/lock';
import { pacer } from '../../platform/pace';
import { type Database, json } from '../../store/database';
import { termsOf, translatorFor } from '../../text/terms';
import type { Translate } from '../../text/translate';
import { windowsOf } from '../index/windows';
import { dateInName } from '../readers/date-of-effect';
import type { Passage, Reading } from '../readers/reader';
import { type DocumentChange, documentsIn, type StoredDocument } from './documents';
import { matterOf } from './matter';
import { unconfirmed } from './unconfirmed';

/** Passages a transaction: few enough that the main thread is never held for long. */
const SLICE = 16;
const idSchema = z.object({ id: z.number() });

function termsFor({ text, place }: Passage, name: string, translate: Translate): string[][] {
  const heading = [parse(name).name, place.attachment, place.sheet, ...place.headings].filter(Boolean).join('\n');
  return [heading, ...windowsOf(text)].map((part) => termsOf(part, translate));
}

/** Runs `work` while no process is partway through writing a document. */
export const betweenRevisions = (layout: Layout, work: () => Promise<void>) =>
  withLock(join(layout.root, 'library.lock'), undefined, work);

/** Writes and removes documents' passages. A reader sees the old revision whole or the new one whole, even after a crash. */
export function revisionsIn({ database, layout }: { database: Database; layout: Layout }) {
  const documents = documentsIn(database);

  async function sweep(id: string, kept: number): Promise<void> {
    const pause = pacer();
    const sql = `DELETE FROM passages WHERE id IN (SELECT id FROM passages WHERE document_id = ?1 AND revision < ?2
      UNION ALL SELECT id FROM passages WHERE document_id = ?1 AND revision > ?2 LIMIT ${SLICE})`;
    while (database.run(sql, id, kept).changes > 0) await Promise.all([pause(), database.relieve()]);
  }

  async function passagesOf({ id, revision, passages }: StoredDocument): Promise<(Passage & { id: number })[]> {
    const pause = pacer();
    const all = [];
    for (let first = 0; first < passages; first += 500) {
      const sql =
        'SELECT id, text, place FROM passages WHERE document_id = ? AND revision = ? AND position >= ? ORDER BY position LIMIT 500';
      all.push(
        ...database.all(idSchema.extend({ text: z.string(), place: json(placeSchema) }), sql, id, revision, first),
      );
      await pause();
    }
    return all;
  }

  async function insert(
    document: StoredDocument,
    passages: Passage[],
    name: string,
    signal?: AbortSignal,
  ): Promise<void> {
    const key = ({ text, place }: Passage) => [...place.headings, text].join('\n');
    const earlier = new Map((await passagesOf(document)).map((passage) => [key(passage), passage.id]));
    const translate = await translatorFor([name, ...passages.flatMap(({ text, place }) => [text, ...place.headings])]);
    const pause = pacer();
    for (let first = 0; first < passages.length; first += SLICE) {
      signal?.throwIfAborted();
      const slice = [];
      for (const passage of passages.slice(first, first + SLICE)) {
        slice.push({ passage, terms: JSON.stringify(termsFor(passage, name, translate)) });
        await pause();
      }
      await database.relieve();
      store(document, first, slice, (passage) => earlier.get(key(passage)));
    }
  }

  function store(
    { id, scope, revision }: StoredDocument,
    first: number,
    slice: { passage: Passage; terms: string }[],
    twinOf: (passage: Passage) => number | undefined,
  ): void {
    unconfirmed(database, () => {
      for (const [i, { passage, terms }] of slice.entries()) {
        const { lastId } = database.run(
          'INSERT INTO passages (document_id, scope, revision, position, place, text, terms, cells) VALUES (?, ?, ?, ?, ?, ?, ?, ?)',
          id,
          scope,
          revision + 1,
          first + i,
          JSON.stringify(passage.place),
          passage.text,
          terms,
          passage.cells && JSON.stringify(passage.cells),
        );
        // A passage that an edit left alone keeps its vectors.
        const twin = twinOf(passage);
        if (twin)
          database.run(
            `UPDATE passage_vectors SET (embedder, dimensions, windows) =
               (SELECT embedder, dimensions, windows FROM passage_vectors WHERE passage_id = ?) WHERE passage_id = ?`,
            twin,
            lastId,
          );
      }
    });
  }

  /** Makes `reading` the document's text, and applies `change` in the same moment. */
  function write(
    id: string,
    { passages, effectiveFrom: stated }: Omit<Reading, 'text'>,
    change: DocumentChange,
    signal?: AbortSignal,
  ): Promise<void> {
    return betweenRevisions(layout, async () => {
      const document = documents.byId(id);
      // It may have been removed while its file was being read.
      if (!document || document.status === 'excluded') return;
      const name = String(change.name ?? document.name);
      await sweep(id, document.revision);
      try {
        await insert(document, passages, name, signal);
        // A client's statements and notes are named by date too, yet none is an edition of another.
        const effectiveFrom = stated ?? (document.clientId ? undefined : dateInName(name));
        const { nameSubject, titleSubject, vocabulary, replaces } = matterOf(name, passages);
        documents.change(id, {
          revision: document.revision + 1,
          passages: passages.length,
          ocr: passages.some(({ place }) => place.ocr),
          stated_date: effectiveFrom,
          // A file that states a new date is a new edition, and the user's date was for the old one.
          ...(effectiveFrom && document.statedDate && effectiveFrom !== document.statedDate && { chosen_date: null }),
          name_subject: nameSubject,
          title_subject: titleSubject,
          vocabulary,
          replaces: replaces && JSON.stringify(replaces),
          ...change,
        });
      } finally {
        await sweep(id, documents.byId(id)?.revision ?? 0);
      }
    });
  }

  return {
    write,
    passagesOf,
    async remove(id: string): Promise<void> {
      await write(id, { passages: [] }, { status: 'excluded', queued: false, path: null });
      database.run('DELETE FROM documents WHERE id = ?', id);
    },
    /** Clears what a killed process left half written or half removed. */
    sweepAll: () =>
      betweenRevisions(layout, async () => {
        const sql =
          'SELECT id, revision FROM documents d WHERE passages <> (SELECT count(*) FROM passages WHERE document_id = d.id)';
        for (const { id, revision } of database.all(z.object({ id: z.string(), revision: z.number() }), sql))
          await sweep(id, revision);
        database.run(
          "DELETE FROM documents WHERE path IS NULL AND (status = 'excluded' OR (status = 'new' AND changed_at < ?))",
          Date.now() - 60_000,
        );
      }),
  };
}
export type Revisions = ReturnType<typeof revisionsIn>;
