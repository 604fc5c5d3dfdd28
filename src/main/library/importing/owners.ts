// Which of the files that an import has found are some client's, and so must not reach everyone's answers unasked.
import { basename, dirname, sep } from 'node:path';
import type { Client } from '@shared/calls/clients';
import type { Survey } from '@shared/calls/library';
import { z } from 'zod';
import { cutsAWord, folded, isEverydayName, nameFinder, plain, wordsOf } from '../../clients/names';
import { registerIn } from '../../clients/register';
import { pacer } from '../../platform/pace';
import type { Database } from '../../store/database';
import { documentsIn } from '../documents/documents';
import { keptOutTest } from './kept-out';
import { digestOf } from './read-file';
import { type Found, isWithin } from './walk';

export type Claim =
  | { why: 'held'; client: Client }
  /** `client` is unknown where the folder's name fits several. */
  | { why: 'folder'; folder: string; client?: Client }
  | { why: 'kept-out' };

const heldRow = z.object({ clientId: z.string(), path: z.string(), digest: z.string(), fingerprint: z.string() });
const sizeIn = (fingerprint: string) => fingerprint.split(' ')[0];

/** The folders from a file's own up to the outermost that was named, outermost first. */
function foldersAbove(path: string, roots: string[]): string[] {
  const folders: string[] = [];
  for (let folder = dirname(path); roots.some((root) => isWithin(folder, root)); folder = dirname(folder)) {
    folders.unshift(folder);
    if (folder === dirname(folder)) break;
  }
  return folders;
}

function ownersOf(database: Database) {
  const clients = registerIn(database)
    .list()
    .map((client) => ({ client, words: wordsOf(client.name) }));
  const byId = new Map(clients.map(({ client }) => [client.id, client]));
  const sql = `SELECT client_id AS clientId, path, digest, fingerprint FROM documents
    WHERE client_id NOT NULL AND path NOT NULL AND status <> 'excluded'`;
  const held = database.all(heldRow, sql);
  const watched = database.all(
    heldRow.pick({ clientId: true, path: true }),
    'SELECT client_id AS clientId, path FROM watched_folders WHERE client_id NOT NULL',
  );
  const [byPath, sizes] = [
    new Map(held.map((file) => [file.path, file])),
    new Set(held.map((file) => sizeIn(file.fingerprint))),
  ];
  const known = new Map<string, Client[]>();

  function namedBy(folder: string): Client[] {
    const name = basename(folder);
    const letters = plain(name).replace(/\s/g, '');
    const holdsFilesIn = ({ id }: Client) =>
      held.some(({ clientId, path }) => clientId === id && path.startsWith(folder + sep));
    const isNumbered = ({ fileNumber }: Client) =>
      name.split(/[\s_()（）]+/).some((part) => folded(part) === folded(fileNumber));
    const isExact = (client: Client) => folded(client.name) === folded(name);
    const named = clients
      .filter(({ client, words }) => isNumbered(client) || words.some((word) => letters.includes(word)))
      .map(({ client }) => client)
      .filter((client) =>
        // A folder called "A" or "0012" is a client's only if a file in it is.
        !isEverydayName(client.name) && nameFinder([client.name])(name).some((span) => !cutsAWord(name, span))
          ? true
          : (isExact(client) || isNumbered(client)) && holdsFilesIn(client),
      );
    return (
      [isNumbered, holdsFilesIn, isExact].map((fits) => named.filter(fits)).find(({ length }) => length === 1) ?? named
    );
  }

  return {
    /** The clients whose folder this may be. */
    ofFolder(folder: string): Client[] {
      const owners = known.get(folder) ?? namedBy(folder);
      known.set(folder, owners);
      return owners;
    },
    watching(path: string) {
      const folder = watched.find((one) => isWithin(path, one.path));
      return folder && { folder: folder.path, client: byId.get(folder.clientId) };
    },
    /** The client who holds this file, or the same bytes under another name. */
    async ofFile({ path, fingerprint }: { path: string; fingerprint: string }): Promise<Client | undefined> {
      const mayBeCopy = !byPath.has(path) && sizes.has(sizeIn(fingerprint));
      const digest = mayBeCopy && (await digestOf(path).catch(() => undefined));
      const file = digest ? held.find((one) => one.digest === digest) : byPath.get(path);
      return file && byId.get(file.clientId);
    },
  };
}

/** By path, the files that are not for `clientId` to take. `roots` are the paths that were named. */
export async function claimsOn(database: Database, found: Found[], roots: string[], clientId: string | null) {
  const [owners, isKeptOut, documents] = [ownersOf(database), keptOutTest(database), documentsIn(database)];
  const named = new Set(roots);
  const paths = new Set(found.map(({ path }) => path));
  const namedFolders = roots.filter((root) => !paths.has(root));

  async function claimOn(file: { path: string; fingerprint: string }): Promise<Claim | undefined> {
    const { path } = file;
    const above = foldersAbove(path, namedFolders);
    const inner = above.filter((folder) => !named.has(folder));
    const isTheirs = (folder: string) => owners.ofFolder(folder).some(({ id }) => id === clientId);
    // Whoever adds a folder to a client's file has said whose that folder is, and may have their family's inside it.
    const folder = (clientId ? (above.some(isTheirs) ? [] : inner) : above).find(
      (one) => owners.ofFolder(one).length > 0,
    );
    if (folder) {
      const [client, ...others] = owners.ofFolder(folder);
      return { why: 'folder', folder, client: others.length === 0 ? client : undefined };
    }
    if (clientId) return undefined;
    const client = await owners.ofFile(file);
    if (client) return { why: 'held', client };
    const watching = owners.watching(path);
    if (watching?.client) return { why: 'held', client: watching.client };
    return !named.has(path) && [path, ...inner].some(isKeptOut) ? { why: 'kept-out' } : undefined;
  }

  const claims = new Map<string, Claim>();
  const pause = pacer();
  for (const file of found) {
    if ('fault' in file) continue;
    const status = documents.at(file.path, clientId)?.status;
    const claim = status && status !== 'excluded' ? undefined : await claimOn(file);
    if (claim) claims.set(file.path, claim);
    await pause();
  }
  return claims;
}

/** What to ask before these files go into the practice's library. A folder beside a client's is often a new client's. */
export async function surveyOf(database: Database, files: Found[], roots: string[]): Promise<Survey> {
  const claims = await claimsOn(database, files, roots, null);
  const documents = documentsIn(database);
  const folders = new Map<string, Survey['folders'][number]>();
  function count(path: string, about: { clientId: string | null; isNamed: boolean }): void {
    folders.set(path, { path, name: basename(path), files: (folders.get(path)?.files ?? 0) + 1, ...about });
  }

  for (const claim of claims.values())
    if (claim.why === 'folder') count(claim.folder, { clientId: claim.client?.id ?? null, isNamed: true });
  const parents = new Set([...folders.keys()].map(dirname));
  const paths = new Set(files.map(({ path }) => path));
  const namedFolders = roots.filter((root) => !paths.has(root));
  const holdsClients = (folder: string) => [...parents].some((parent) => isWithin(parent, folder));
  for (const { path } of files.filter(({ path }) => !claims.has(path) && !documents.at(path, null))) {
    const beside = foldersAbove(path, namedFolders).find(
      (folder) => parents.has(dirname(folder)) && !holdsClients(folder),
    );
    if (beside) count(beside, { clientId: null, isNamed: false });
  }
  return {
    rest: roots.filter((root) => claims.get(root)?.why !== 'held' && !folders.has(root)),
    folders: [...folders.values()],
    held: [...claims].flatMap(([path, claim]) =>
      claim.why === 'held' ? { path, name: basename(path), client: claim.client.label } : [],
    ),
  };
}
