import type { ListedDocument } from '@shared/calls/library';

export const states = ['in-force', 'superseded', 'not-yet-in-force', 'failed', 'waiting'] as const;

export const stateOf = ({ status, standing }: ListedDocument) =>
  status === 'ready' ? (standing ?? 'in-force') : status;

/** Each document's folder, less the start that they all share. Pasted text has none. */
export function foldersOf(documents: ListedDocument[]): Map<string, string> {
  const filed = documents.flatMap(({ id, path, origin }) =>
    path && origin === 'file' ? { id, parts: path.split(/[\\/]/).slice(0, -1) } : [],
  );
  const first = filed[0]?.parts ?? [];
  let shared = 0;
  while (shared < first.length && filed.every(({ parts }) => parts[shared] === first[shared])) shared++;
  return new Map(filed.map(({ id, parts }) => [id, parts.slice(Math.min(shared, parts.length - 1)).join(' › ')]));
}

/** A filter that is left out lets everything through; an empty one, only the documents that have no such thing. */
export type Filters = Partial<Record<'folder' | 'collection' | 'year' | 'state', string>>;

export const facetsOf = (document: ListedDocument, folders: Map<string, string>): Required<Filters> => ({
  folder: folders.get(document.id) ?? '',
  collection: document.collection ?? '',
  year: document.effectiveFrom?.slice(0, 4) ?? '',
  state: stateOf(document),
});

/** A folder holds what its subfolders hold. */
export function passes(facets: Required<Filters>, { folder, collection, year, state }: Filters): boolean {
  return (
    (folder === undefined || `${facets.folder} › `.startsWith(`${folder} › `)) &&
    facets.collection === (collection ?? facets.collection) &&
    facets.year === (year ?? facets.year) &&
    facets.state === (state ?? facets.state)
  );
}
