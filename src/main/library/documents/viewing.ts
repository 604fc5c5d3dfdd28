import type { Citation, DocumentView } from '@shared/calls/library';
import { z } from 'zod';
import type { Database } from '../../store/database';
import { withoutStruck } from '../../text/struck';
import type { Importer } from '../importing/importer';
import { digestOf } from '../importing/read-file';
import { isGone } from '../importing/walk';
import type { Reader } from '../readers/reader';
import { libraryFault } from '../wording';
import { documentsIn, type StoredDocument } from './documents';
import { readAsWritten } from './passages';
import type { Standings } from './standing';

interface Needs {
  database: Database;
  reader: Reader;
  importer: Importer;
  standingsNow(): Standings;
}

const REACH = 30;

/** A quote as its passage has it. One that leaves out struck words stands for the whole lines that it is from. */
function asWritten(quote: string, text: string): string {
  if (text.includes(quote)) return quote;
  const lines = text.split('\n');
  const [opening = '', closing = ''] = [0, -1].map((end) => quote.split('\n').at(end));
  const first = lines.findIndex((line) => withoutStruck(line).includes(opening));
  const last = lines.findIndex((line, index) => index >= first && withoutStruck(line).includes(closing));
  return lines.slice(first, last + 1).join('\n');
}

/** A document opened at a citation. */
export function viewingOf({ database, reader, importer, standingsNow }: Needs) {
  const documents = documentsIn(database);

  /** Where the quoted words now stand: in the cited passage if it is still there, else in the one with the same headings, else in any. */
  function placeOf({ id, revision }: StoredDocument, { quote, passageId, headings }: Citation) {
    const candidates = database.all(
      z.object({ position: z.number(), text: z.string() }),
      `SELECT position, text FROM passages WHERE document_id = ? AND revision = ?
         AND (id = ?4 AND ?3 = '' OR (instr(text, ?3) OR instr(text, '~~')) AND ?3 <> '')
       ORDER BY id = ?4 DESC, place -> 'headings' = ?5 DESC, position LIMIT 1000`,
      id,
      revision,
      quote,
      passageId,
      JSON.stringify(headings ?? []),
    );
    return candidates.find(({ text }) => text.includes(quote) || withoutStruck(text).includes(quote));
  }

  /** The first passage on a page, or on the next one that has any. */
  function startOf({ id, revision }: StoredDocument, { page = 1, attachment = '' }: NonNullable<Citation['spot']>) {
    return database.get(
      z.object({ position: z.number() }),
      `SELECT position FROM passages WHERE document_id = ? AND revision = ? AND coalesce(place ->> 'attachment', '') = ?
       ORDER BY coalesce(place ->> 'page', 1) < ?4, abs(coalesce(place ->> 'page', 1) - ?4), position LIMIT 1`,
      id,
      revision,
      attachment,
      page,
    )?.position;
  }

  return {
    view(citation: Citation): DocumentView | null {
      const document = documents.byId(citation.documentId);
      if (document?.status !== 'ready') return null;
      const cited = placeOf(document, citation);
      const centre = citation.around ?? (citation.spot && startOf(document, citation.spot)) ?? cited?.position ?? 0;
      const { standing, inForceInstead } = standingsNow().of(document.id);
      const passages = readAsWritten(database, document.id, [centre - REACH, centre + REACH], document.clientId);
      return {
        name: document.name,
        path: document.path,
        total: document.passages,
        effectiveFrom: passages[0]?.effectiveFrom ?? undefined,
        standing,
        inForceInstead: inForceInstead && documents.byId(inForceInstead)?.name,
        doubts: document.doubts ?? undefined,
        cited: cited?.position,
        marked: cited ? asWritten(citation.quote, cited.text) : '',
        centre,
        passages: passages.map((passage) => ({ position: passage.position, place: passage.place, text: passage.text })),
      };
    },

    async original({ documentId }: { documentId: string }): Promise<string> {
      const path = documents.byId(documentId)?.path;
      if (!path || (await isGone(path))) throw libraryFault('page-unavailable');
      return path;
    },

    /** Only from the very bytes that were read: another edition's page would be shown as the source. */
    async page({
      documentId,
      page,
      password,
      ...shown
    }: {
      documentId: string;
      page: number;
      words: string;
      attachment?: string;
      password?: string;
    }) {
      const { path, digest } = documents.byId(documentId) ?? {};
      if (!path || (await digestOf(path).catch(() => undefined)) !== digest) throw libraryFault('page-unavailable');
      const { png, ...rest } = await reader.renderPage(path, page, {
        ...shown,
        password: password ?? importer.passwords.get(path),
      });
      if (password) importer.passwords.set(path, password);
      return { png: Buffer.from(png).toString('base64'), ...rest };
    },
  };
}
