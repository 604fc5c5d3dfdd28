import type { Citation, DocumentView } from '@shared/calls/library';
import { z } from 'zod';
import type { Database } from '../../store/database';
import type { Importer } from '../importing/importer';
import { digestOf } from '../importing/read-file';
import type { Reader } from '../readers/reader';
import { libraryFault } from '../wording';
import { documentsIn, type StoredDocument } from './documents';
import { readStretch } from './passages';
import type { Standings } from './standing';

interface Needs {
  database: Database;
  reader: Reader;
  importer: Importer;
  standingsNow(): Standings;
}

const REACH = 30;

/** A document opened at a citation. */
export function viewingOf({ database, reader, importer, standingsNow }: Needs) {
  const documents = documentsIn(database);

  /** Where the quoted words now stand: in the cited passage if it is still there, else in the one with the same headings, else in any. */
  function positionOf({ id, revision }: StoredDocument, { quote, passageId, headings }: Citation): number | undefined {
    return database.get(
      z.object({ position: z.number() }),
      `SELECT position FROM passages WHERE document_id = ? AND revision = ? AND (id = ?4 AND ?3 = '' OR instr(text, ?3) AND ?3 <> '')
       ORDER BY id = ?4 DESC, place -> 'headings' = ?5 DESC, position LIMIT 1`,
      id,
      revision,
      quote,
      passageId,
      JSON.stringify(headings ?? []),
    )?.position;
  }

  return {
    view(citation: Citation): DocumentView | null {
      const document = documents.byId(citation.documentId);
      if (document?.status !== 'ready') return null;
      const cited = positionOf(document, citation);
      const centre = citation.around ?? cited ?? 0;
      const { standing, inForceInstead } = standingsNow().of(document.id);
      const passages = readStretch(database, document.id, [centre - REACH, centre + REACH], document.clientId);
      return {
        name: document.name,
        path: document.path,
        total: document.passages,
        effectiveFrom: passages[0]?.effectiveFrom ?? undefined,
        standing,
        inForceInstead: inForceInstead && documents.byId(inForceInstead)?.name,
        cited,
        passages: passages.map((passage) => ({ position: passage.position, place: passage.place, text: passage.text })),
      };
    },

    /** Only from the very bytes that were read: another edition's page would be shown as the source. */
    async page({
      documentId,
      page,
      words,
      password,
    }: {
      documentId: string;
      page: number;
      words: string;
      password?: string;
    }) {
      const { path, digest } = documents.byId(documentId) ?? {};
      if (!path || (await digestOf(path).catch(() => undefined)) !== digest) throw libraryFault('page-unavailable');
      const { png, boxes } = await reader.renderPage(path, page, {
        words,
        password: password ?? importer.passwords.get(path),
      });
      if (password) importer.passwords.set(path, password);
      return { png: Buffer.from(png).toString('base64'), boxes };
    },
  };
}
