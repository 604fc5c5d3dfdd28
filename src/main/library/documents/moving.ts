import { z } from 'zod';
import type { Database } from '../../store/database';
import { scopeOf } from '../scope';
import { documentsIn } from './documents';

/**
 * Gives a document to a client, or to the practice, with its id, its date and its vectors. Its passages are written
 * anew, since the triggers that keep each scope's counts and index follow only inserts and deletes. Call it between
 * revisions.
 */
export function moveDocument(database: Database, id: string, clientId: string | null): void {
  const documents = documentsIn(database);
  const document = documents.byId(id);
  const scope = scopeOf(clientId);
  if (!document || document.scope === scope) return;
  const columns = database
    .all(
      z.object({ name: z.string() }),
      "SELECT name FROM pragma_table_info('passages') WHERE name NOT IN ('id', 'scope')",
    )
    .map(({ name }) => name);

  database.transaction(() => {
    const twin = document.path ? documents.at(document.path, clientId) : undefined;
    // The new owner has read this very file already, and answers may cite that reading.
    if (twin?.status === 'ready') return void database.run('DELETE FROM documents WHERE id = ?', id);
    if (twin) database.run('DELETE FROM documents WHERE id = ?', twin.id);

    const passages = database.all(z.object({ id: z.number() }), 'SELECT id FROM passages WHERE document_id = ?', id);
    for (const passage of passages) {
      const copy = `INSERT INTO passages (scope, ${columns}) SELECT ?, ${columns} FROM passages WHERE id = ?`;
      database.run(
        `UPDATE passage_vectors SET (embedder, dimensions, windows) =
           (SELECT embedder, dimensions, windows FROM passage_vectors WHERE passage_id = ?) WHERE passage_id = ?`,
        passage.id,
        database.run(copy, scope, passage.id).lastId,
      );
      database.run('DELETE FROM passages WHERE id = ?', passage.id);
    }
    database.run('UPDATE documents SET client_id = ?, scope = ? WHERE id = ?', clientId, scope, id);
    documents.change(id, {});
  });
  database.run('UPDATE practice SET index_has_leftovers = 1');
}
