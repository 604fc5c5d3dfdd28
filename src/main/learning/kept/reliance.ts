import type { DocumentChange } from '@shared/calls/kept';
import { replyLinkSchema } from '@shared/reply-link';
import { citedSources, type Source, sourceSchema, type Turn } from '@shared/turn';
import { z } from 'zod';
import { LABEL } from '../../clients/register';
import { standingsIn } from '../../library/documents/standing';
import { type Database, json } from '../../store/database';

export interface Change {
  change: DocumentChange;
  document: string;
  /** The name of the document that is in force instead. */
  instead?: string;
}

const documentRow = z.object({ id: z.string(), name: z.string(), digest: z.string(), revision: z.number() });
type Document = z.infer<typeof documentRow>;
const citingRow = replyLinkSchema.extend({ text: z.string(), sources: json(z.array(sourceSchema)) });

const GRAVEST_FIRST: DocumentChange[] = ['removed', 'superseded', 'changed', 'edited'];
const DOCUMENTS = `SELECT id, name, digest, revision FROM documents WHERE status != 'excluded'`;

/** Which documents replies rest on, and what has become of those since. Nothing is stored, so it follows every edit. */
export function relianceIn(database: Database) {
  const standings = standingsIn(database);
  const documentOf = (id = '') => database.get(documentRow, `${DOCUMENTS} AND id = ?`, id);

  function holds({ id, revision }: Document, words: string): boolean {
    const sql = 'SELECT 1 FROM passages WHERE document_id = ? AND revision = ? AND instr(text, ?) LIMIT 1';
    return database.get(z.object({}), sql, id, revision, words) !== undefined;
  }

  /** A file that was removed and added again has a new id, but is the same document. */
  function sameFileAs({ document }: Source, digest?: string | null): Document | undefined {
    return digest ? database.get(documentRow, `${DOCUMENTS} AND digest = ? AND name = ?`, digest, document) : undefined;
  }

  function changeTo(source: Source, digest?: string | null): Change | undefined {
    const { document } = source;
    const now = documentOf(source.documentId) ?? sameFileAs(source, digest);
    if (!now) return { change: 'removed', document };
    const { standing, inForceInstead } = standings.now().of(now.id);
    if (standing === 'superseded' && source.standing !== standing)
      return { change: 'superseded', document, instead: documentOf(inForceInstead)?.name };
    if (digest === now.digest) return undefined;
    if (!holds(now, source.quote)) return { change: 'changed', document };
    if (!digest) return undefined;
    // A source's first line is its title.
    return {
      change: source.text
        .split('\n')
        .slice(1)
        .every((line) => holds(now, line))
        ? 'edited'
        : 'changed',
      document,
    };
  }

  /** The gravest change to each of the documents behind some sources of a turn. */
  function changesTo(turnId: string, sources: Source[]): Change[] {
    const sql = 'SELECT digest FROM turn_documents WHERE turn_id = ? AND document_id = ?';
    const digestOf = (id: string) => database.get(z.object({ digest: z.string().nullable() }), sql, turnId, id)?.digest;
    return sources
      .flatMap((source) => (source.documentId && changeTo(source, digestOf(source.documentId))) || [])
      .sort((a, b) => GRAVEST_FIRST.indexOf(a.change) - GRAVEST_FIRST.indexOf(b.change))
      .filter(({ document }, at, all) => all.findIndex((other) => other.document === document) === at);
  }

  return {
    changesSince: (turn: Turn) => (turn.ending ? changesTo(turn.id, citedSources(turn)) : []),

    /** Differs whenever the document is changed, superseded or removed, or comes into force. */
    stateOf(documentId: string): string {
      const now = documentOf(documentId);
      return now ? `${standings.now().of(now.id).standing ?? 'in-force'} ${now.digest}` : 'removed';
    },

    repliesCiting(documentId: string, limit: number) {
      const sql = `SELECT t.id AS turnId, c.id AS conversationId, (SELECT ${LABEL} FROM clients c WHERE c.id = k.id) AS client, asked_at AS askedAt, question, text,
          record -> '$.sources' AS sources
        FROM turn_documents JOIN turns t ON t.id = turn_id JOIN conversations c ON c.id = conversation_id
        LEFT JOIN clients k ON k.id = c.client_id WHERE document_id = ? AND removed_at IS NULL ORDER BY position DESC`;
      const citing = database.all(citingRow, sql, documentId).flatMap(({ text, sources, ...reply }) => {
        const cited = citedSources({ text, sources }).filter((source) => source.documentId === documentId);
        return cited.length > 0 ? { reply, cited } : [];
      });
      const counts = new Map<string | null, number>();
      for (const { reply } of citing) counts.set(reply.client, (counts.get(reply.client) ?? 0) + 1);
      return {
        total: citing.length,
        clients: [...counts].map(([name, replies]) => ({ name, replies })),
        replies: citing.slice(0, limit).map(({ reply, cited }) => ({
          ...reply,
          quote: cited[0]?.quote ?? '',
          change: changesTo(reply.turnId, cited)[0]?.change,
        })),
      };
    },
  };
}
export type Reliance = ReturnType<typeof relianceIn>;
