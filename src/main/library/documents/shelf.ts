import type { DocumentEdit, ListedDocument } from '@shared/calls/library';
import { z } from 'zod';
import type { Layout } from '../../platform/folders';
import { pacer } from '../../platform/pace';
import type { Database } from '../../store/database';
import type { Folders } from '../importing/folders';
import { keepOut } from '../importing/kept-out';
import type { Reader } from '../readers/reader';
import { scopeOf } from '../scope';
import { libraryFault } from '../wording';
import { documentsIn, type StoredDocument } from './documents';
import { moveDocument } from './moving';
import { betweenRevisions, type Revisions } from './revisions';
import type { Standings } from './standing';

interface Needs {
  database: Database;
  layout: Layout;
  reader: Reader;
  revisions: Revisions;
  folders: Folders;
  standingsNow(): Standings;
}

const PAGE = 500;

/** The documents as the user lists, edits and removes them. */
export function shelfOf({ database, layout, reader, revisions, folders, standingsNow }: Needs) {
  const documents = documentsIn(database);

  /** By id, the practice's documents that are in a client's file too, with that client's name. */
  function sharedWithClients(): Map<string, string> {
    const sql = `SELECT d.id, c.name FROM documents own CROSS JOIN documents d ON d.digest = own.digest
      CROSS JOIN clients c ON c.id = own.client_id WHERE own.digest <> '' AND +d.scope = ''`;
    return new Map(database.all(z.object({ id: z.string(), name: z.string() }), sql).map(({ id, name }) => [id, name]));
  }

  function listed(document: StoredDocument, standings: Standings): ListedDocument {
    const { id, name, path, origin, status, queued, fault, passages, ocr, statedDate, chosenDate, superseded } =
      document;
    const { standing, inForceInstead } = standings.of(id);
    return {
      id,
      name,
      path,
      origin,
      passages,
      ocr,
      superseded,
      standing,
      collection: document.collection,
      status: queued || status === 'new' ? 'waiting' : status === 'failed' ? 'failed' : 'ready',
      fault: fault ?? undefined,
      doubts: document.doubts ?? undefined,
      effectiveFrom: (chosenDate ?? statedDate) || undefined,
      inForceInstead: inForceInstead && documents.byId(inForceInstead)?.name,
    };
  }

  return {
    async list(clientId: string | null): Promise<ListedDocument[]> {
      const pause = pacer();
      const standings = standingsNow();
      const shared = clientId ? undefined : sharedWithClients();
      const all: ListedDocument[] = [];
      for (;;) {
        const page = documents.where(
          `+scope = ? AND status <> 'excluded' AND id > ? ORDER BY id LIMIT ${PAGE}`,
          scopeOf(clientId),
          all.at(-1)?.id ?? '',
        );
        for (const document of page) {
          all.push({ ...listed(document, standings), alsoHeldBy: shared?.get(document.id) });
          await pause();
        }
        const { compare } = new Intl.Collator('zh', { numeric: true });
        if (page.length < PAGE) return all.sort((a, b) => compare(a.name, b.name));
      }
    },

    samples: () => documents.where("origin = 'sample'"),

    edit({ id, effectiveFrom, superseded, collection }: DocumentEdit): void {
      const document = documents.byId(id);
      if (!document) throw libraryFault('document-gone');
      documents.change(id, {
        // A date that agrees with the stated one goes on following the file.
        ...(effectiveFrom !== undefined && {
          chosen_date: effectiveFrom === document.statedDate ? null : (effectiveFrom ?? ''),
        }),
        ...(superseded !== undefined && { superseded }),
        ...(collection !== undefined && { collection: collection || null }),
      });
    },

    /** The file itself is left alone. If its folder is watched, it is remembered so that the next scan passes it by. */
    async remove(id: string): Promise<void> {
      const { path, clientId = null } = documents.byId(id) ?? {};
      if (path && clientId) keepOut(database, path);
      if (path && folders.covers(path, clientId))
        await revisions.write(id, { passages: [] }, { status: 'excluded', queued: false, digest: '' });
      else await revisions.remove(id);
    },

    /** Gives a document to a client or to the practice. A folder watched for its last owner does not take it back. */
    move: (id: string, clientId: string | null) =>
      betweenRevisions(layout, async () =>
        database.transaction(() => {
          const document = documents.byId(id);
          if (!document) throw libraryFault('document-gone');
          const { path, clientId: owner } = document;
          if (owner === clientId) return;
          moveDocument(database, id, clientId);
          // What was settled for its last owner is still to be put to the new one.
          database.run('UPDATE proposed_deadlines SET settled = 0 WHERE document_id = ?', id);
          if (path && folders.covers(path, owner))
            documents.change(documents.add('file', owner, { path }), { status: 'excluded', queued: false });
        }),
      ),

    async addText(title: string, text: string, clientId: string | null): Promise<void> {
      const reading = await reader.readText(text);
      const id = documents.add('text', clientId, { name: title });
      await revisions.write(id, reading, { status: 'ready' });
    },
  };
}
