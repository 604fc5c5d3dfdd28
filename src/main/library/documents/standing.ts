import type { Hit } from '@shared/passage';
import { z } from 'zod';
import { today } from '../../clients/days';
import { type Database, flag, json } from '../../store/database';
import { succeeds } from './matter';

export interface Standing {
  standing?: Hit['standing'];
  /** The id of the document on the same matter that is in force. */
  inForceInstead?: string;
}

const editionSchema = z.object({
  id: z.string(),
  scope: z.string(),
  date: z.string().nullable(),
  superseded: flag,
  nameSubject: z.string(),
  titleSubject: z.string(),
  vocabulary: z.string(),
  replaces: json(z.array(z.string())).nullable(),
});
type Edition = z.infer<typeof editionSchema>;

const EDITIONS = `SELECT id, scope, nullif(coalesce(chosen_date, stated_date), '') AS date, superseded, vocabulary, replaces,
  name_subject AS nameSubject, title_subject AS titleSubject FROM documents`;
const MAX_RIVALS = 50;

/** Works out which documents are in force. Nothing is stored, so the answer follows every edit and the calendar. */
export function standingsIn(database: Database) {
  const known = new Map<string, Standing>();
  let knownFor = '';

  /** Documents in force that may be on the same matter, the latest first. A client's never replaces the practice's. */
  function rivalsOf({ id, scope, date, nameSubject, titleSubject }: Edition): Edition[] {
    return database.all(
      editionSchema,
      `${EDITIONS} WHERE scope = ? AND coalesce(chosen_date, stated_date) > '' AND id <> ? AND status = 'ready' AND NOT superseded
         AND date <= ? AND (title_subject = ? OR name_subject = ? OR instr(replaces, ?)) ORDER BY date DESC LIMIT ${MAX_RIVALS}`,
      scope,
      id,
      today(),
      titleSubject,
      nameSubject,
      date,
    );
  }

  function judge(id: string): Standing {
    const own = database.get(editionSchema, `${EDITIONS} WHERE id = ?`, id);
    if (!own) return {};
    const { date } = own;
    if (!date) return own.superseded ? { standing: 'superseded' } : {};
    const rivals = rivalsOf(own);
    if (!own.superseded && date > today())
      return {
        standing: 'not-yet-in-force',
        inForceInstead: rivals.find((rival) => succeeds(own, rival, rival.date ?? ''))?.id,
      };
    const successor = rivals.find((rival) => (rival.date ?? '') > date && succeeds(rival, own, date));
    return successor || own.superseded ? { standing: 'superseded', inForceInstead: successor?.id } : {};
  }

  return {
    /** Valid until the documents next change, so take it anew for each search or list. */
    now() {
      const edition = `${today()} ${libraryEdition(database)}`;
      if (edition !== knownFor) known.clear();
      knownFor = edition;
      return {
        of(id: string): Standing {
          const standing = known.get(id) ?? judge(id);
          known.set(id, standing);
          return standing;
        },
      };
    },
  };
}
export type Standings = ReturnType<ReturnType<typeof standingsIn>['now']>;

/** Changes whenever a document is added, read, edited or removed, by this process or another. */
export function libraryEdition(database: Database): string {
  const sql =
    "SELECT (SELECT count(*) FROM documents) || ' ' || coalesce((SELECT max(changed_at) FROM documents), 0) AS edition";
  return database.get(z.object({ edition: z.string() }), sql)?.edition ?? '';
}
