import { dirname, parse, sep } from 'node:path';
import type { Hit, KeptTo } from '@shared/passage';
import { z } from 'zod';
import { type Database, flag } from '../../store/database';
import { normalise } from '../../text/normalise';
import { contentWords } from '../../text/words';
import { scopeOf } from '../scope';
import { libraryFault } from '../wording';
import { type PlainPassage, readPlain } from './passages';
import type { Standings } from './standing';

/** What a turn may see. */
export interface View {
  clientId: string | null;
  keptTo?: KeptTo;
}

const entrySchema = z.object({
  id: z.string(),
  name: z.string(),
  passages: z.number(),
  /** It is in the client's file. */
  own: flag,
  effectiveFrom: z.string().nullable(),
  /** The stemmed words of its title. */
  titleSubject: z.string(),
});
export type Entry = z.infer<typeof entrySchema>;

/** Reading more than this at once would hold the main thread. */
const MAX_PASSAGES = 20_000;
const NAMES_OFFERED = 8;

const stemOf = (name: string) => (/\.[a-z\d]{2,5}$/i.test(name) ? parse(name).name : name);

/** The documents that one turn may read, by name. */
export function catalogueOf(database: Database, standings: Standings, { clientId, keptTo }: View) {
  const entries = database.all(
    entrySchema,
    `SELECT id, name, passages, scope <> '' AS own, title_subject AS titleSubject,
       nullif(coalesce(chosen_date, stated_date), '') AS effectiveFrom
     FROM documents WHERE scope IN ('', ?1) AND status <> 'excluded' AND passages > 0
       AND (scope <> '' OR ?2 IS NULL OR iif(?2 = 'folder', substr(path, 1, length(?3)) = ?3, collection = ?3))
     ORDER BY own DESC, name`,
    scopeOf(clientId),
    keptTo?.kind,
    keptTo?.kind === 'folder' && !keptTo.name.endsWith(sep) ? keptTo.name + sep : keptTo?.name,
  );
  const byId = new Map(entries.map((entry) => [entry.id, entry]));

  /** The one document that a name means: the whole name, or words that only one name holds. A client's own comes first. */
  function find(name: string): Entry {
    const wanted = normalise(name).trim();
    const words = contentWords(stemOf(name));
    const tests = [
      (entry: Entry) => entry.id === name || normalise(entry.name) === wanted,
      (entry: Entry) => normalise(stemOf(entry.name)) === wanted,
      (entry: Entry) => words.length > 0 && words.every((word) => contentWords(entry.name).includes(word)),
    ];
    for (const test of tests) {
      const all = entries.filter(test);
      const found = all.some(({ own }) => own) ? all.filter(({ own }) => own) : all;
      if (found.length > 1) throw libraryFault('several-documents', { name, names: namesOf(found) });
      if (found[0]) return found[0];
    }
    throw libraryFault('no-such-document', { name });
  }
  const namesOf = (found: Entry[]) =>
    found
      .slice(0, NAMES_OFFERED)
      .map(({ name }) => name)
      .join(', ');

  return {
    entries,
    find,
    get: (id: string) => byId.get(id),
    standingOf: (id: string): Hit['standing'] => standings.of(id).standing,
    /** The edition that stands in a document's place, or else the latest that it has replaced. */
    otherEdition({ id }: Entry): Entry | undefined {
      const replaced = entries.filter((entry) => entry.effectiveFrom && standings.of(entry.id).inForceInstead === id);
      const [latest] = replaced.sort((a, b) => (b.effectiveFrom ?? '').localeCompare(a.effectiveFrom ?? ''));
      return byId.get(standings.of(id).inForceInstead ?? '') ?? latest;
    },
    /** Those that a message names in full, with the extension or after an `@`, and the message without their names. */
    namedIn(message: string): { named: Entry[]; rest: string } {
      const named: Entry[] = [];
      let rest = message.normalize('NFKC');
      // The longest first, so that `old fees.pdf` does not name `fees.pdf` too.
      for (const entry of entries.toSorted((a, b) => b.name.length - a.name.length)) {
        const [name, stem] = [entry.name.normalize('NFKC'), stemOf(entry.name).normalize('NFKC')];
        for (const written of [`@${name}`, `@${stem}`, ...(stem === name ? [] : [name])]) {
          const at = rest.toLowerCase().indexOf(written.toLowerCase());
          if (at < 0 || /[a-z\d_-]/i.test(rest.charAt(at - 1) + rest.charAt(at + written.length))) continue;
          rest = `${rest.slice(0, at)} ${rest.slice(at + written.length)}`;
          named.push(entry);
          break;
        }
      }
      return { named, rest: named.length > 0 ? rest : message };
    },
    stretch: (id: string, range: [number, number]): PlainPassage[] =>
      byId.has(id) ? readPlain(database, id, range, clientId) : [],
    read({ id, name, passages }: Entry): PlainPassage[] {
      if (passages > MAX_PASSAGES) throw libraryFault('too-long-to-read', { name, limit: MAX_PASSAGES });
      return readPlain(database, id, [0, passages], clientId);
    },
  };
}
export type Catalogue = ReturnType<typeof catalogueOf>;

/** The practice's collections, and each folder that holds some of its documents but not all. */
export function groupsIn(database: Database): (KeptTo & { documents: number })[] {
  const rows = database.all(
    z.object({ path: z.string().nullable(), collection: z.string().nullable() }),
    "SELECT path, collection FROM documents WHERE scope = '' AND status <> 'excluded' AND passages > 0",
  );
  const counted = (kind: KeptTo['kind'], names: (string | null)[]) => {
    const counts = new Map<string, number>();
    for (const name of names) if (name) counts.set(name, (counts.get(name) ?? 0) + 1);
    return [...counts].sort().map(([name, documents]) => ({ kind, name, documents }));
  };
  const above = (path: string): string[] => (dirname(path) === path ? [] : [dirname(path), ...above(dirname(path))]);
  const folders = counted(
    'folder',
    rows.flatMap(({ path }) => (path ? above(path) : [])),
  );
  // A folder that adds nothing to the one inside it is no choice.
  const isChoice = ({ name, documents }: (typeof folders)[number]) =>
    documents < rows.length &&
    !folders.some((inner) => inner.name !== name && dirname(inner.name) === name && inner.documents === documents);
  return [
    ...counted(
      'collection',
      rows.map(({ collection }) => collection),
    ),
    ...folders.filter(isChoice),
  ];
}

export const isShortEnoughToRead = ({ passages }: Entry) => passages <= MAX_PASSAGES;

/** Runs of passages that stand under the same headings. */
export function sectionsOf(passages: PlainPassage[]): PlainPassage[][] {
  const sections: PlainPassage[][] = [];
  const keyOf = ({ place, documentId }: PlainPassage) =>
    [documentId, place.attachment, place.sheet, place.slide, ...place.headings].join('\n');
  for (const passage of passages) {
    const last = sections.at(-1)?.at(-1);
    // Rows stand alone, so a gap between them loses nothing.
    const follows = last && (last.position + 1 === passage.position || (last.cells && passage.cells));
    if (follows && keyOf(last) === keyOf(passage)) sections.at(-1)?.push(passage);
    else sections.push([passage]);
  }
  return sections;
}
