import { createHash } from 'node:crypto';
import { mkdir, readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { asFault } from '@shared/fault';
import type { Notify } from '@shared/notice';
import { z } from 'zod';
import { move, remove } from '../../platform/files';
import type { Layout } from '../../platform/folders';
import { withLock } from '../../platform/lock';
import type { Spawn } from '../../platform/worker';
import type { Database } from '../../store/database';
import { PRACTICE, type Scope } from '../scope';
import { say } from '../wording';
import { WORDS } from './requests';
import { type ScopeIndex, scopeIndex } from './scope-index';
import { connectTables, type Tables } from './tables';

interface Needs {
  database: Database;
  layout: Layout;
  notify: Notify;
  spawn: Spawn;
  /** Aborted when the library closes. */
  closing: AbortSignal;
}

const scopeSchema = z.object({ scope: z.string() });
const folderName = (scope: Scope) =>
  scope === PRACTICE ? 'practice' : `client-${createHash('sha256').update(scope).digest('hex').slice(0, 16)}`;
/** A full disk or a locked store is no reason to rebuild. */
const isDamage = (error: unknown) => asFault(error).code === 'unexpected' || error instanceof z.ZodError;

/** The LanceDB index: a folder for the practice and one for each client, all of it rebuilt from SQLite at need. */
export function openSearchIndex({ database, layout, notify, spawn, closing }: Needs) {
  const worker = connectTables(spawn);
  const opened = new Map<Scope, ScopeIndex>();

  function alone<Result>(signal: AbortSignal | undefined, work: () => Promise<Result>): Promise<Result> {
    return withLock(
      join(layout.root, 'index.lock'),
      signal ? AbortSignal.any([signal, closing]) : closing,
      async () => {
        if ((await stat(layout.index).catch(() => undefined))?.isFile())
          await move(layout.index, `${layout.index}.damaged`);
        await mkdir(layout.index, { recursive: true, mode: 0o700 });
        return work();
      },
    );
  }

  function indexOf(scope: Scope): ScopeIndex {
    const index = opened.get(scope) ?? scopeIndex(database, scope, join(layout.index, folderName(scope)), worker.open);
    opened.set(scope, index);
    return index;
  }

  const scopes = () =>
    database
      .all(
        scopeSchema,
        "SELECT scope FROM (SELECT '' AS scope UNION SELECT id FROM clients) s WHERE EXISTS (SELECT 1 FROM passages WHERE scope = s.scope) OR scope IN (SELECT scope FROM index_stamps)",
      )
      .map(({ scope }) => scope);

  /** Under the lock. A failure may only mean that another process has moved on, so the second one counts as damage. */
  async function mending<Result>(index: ScopeIndex, work: () => Promise<Result>): Promise<Result> {
    for (const remedy of [
      index.forget,
      () => index.setAside().then(() => notify({ kind: 'warning', wording: say('index-rebuilt') })),
    ]) {
      try {
        return await work();
      } catch (error) {
        if (closing.aborted || !isDamage(error)) throw error;
        await remedy();
      }
    }
    return work();
  }

  /** The lock is given up between steps, so that another scope or process is not kept waiting for a whole rebuild. */
  async function catchUp(scope: Scope, settled: boolean, signal?: AbortSignal): Promise<void> {
    const index = indexOf(scope);
    let upTo: number | undefined;
    async function step(): Promise<boolean> {
      upTo ??= index.backlog.last();
      const wanted = upTo;
      return scopes().includes(scope) && mending(index, () => index.step(settled, wanted));
    }
    while (await alone(signal, step)) {
      closing.throwIfAborted();
      signal?.throwIfAborted();
    }
  }

  return {
    /** Writes what is outstanding. `settled` says that no more is expected, which is the time to compact. */
    async sync(settled: boolean): Promise<void> {
      for (const scope of scopes()) {
        const index = indexOf(scope);
        if (!index.isCurrent() || !index.backlog.isEmpty() || (settled && index.isUntidy()))
          await catchUp(scope, settled);
      }
    },

    isBehind: () => database.get(scopeSchema, 'SELECT scope FROM index_backlog LIMIT 1') !== undefined,

    /** Runs queries on tables that hold every stored passage's words. */
    async read<Result>(
      scope: Scope,
      signal: AbortSignal | undefined,
      query: (tables: Tables) => Promise<Result>,
    ): Promise<Result> {
      const index = indexOf(scope);
      if (!index.isCurrent() || index.backlog.holds('words')) await catchUp(scope, false, signal);
      return index
        .tables()
        .then(query)
        .catch(() =>
          alone(signal, () =>
            mending(index, async () => {
              const upTo = index.backlog.last();
              while (await index.step(false, upTo)) closing.throwIfAborted();
              return query(await index.tables());
            }),
          ),
        );
    },

    /** Whether the index holds exactly the stored passages, once what is outstanding has been written. */
    async agrees(): Promise<boolean> {
      for (const scope of scopes()) {
        const ids = await this.read(scope, undefined, (tables) =>
          tables.holding(['briefdesk'], 1).then(() => tables.ids(WORDS)),
        );
        const stored = database.get(
          z.object({ count: z.number(), total: z.number() }),
          'SELECT count(*) AS count, total(id) AS total FROM passages WHERE scope = ?',
          scope,
        );
        const same = stored?.count === ids.length && stored.total === ids.reduce((sum, id) => sum + id, 0);
        if (!same && !indexOf(scope).backlog.holds('words')) return false;
      }
      return true;
    },

    close: worker.close,

    /** Makes every scope start over at its next use. */
    discard: () => alone(undefined, async () => void database.run("UPDATE index_stamps SET stamp = ''")),

    /** Deletes the folders, old versions and all, of clients who no longer exist. */
    purge: () =>
      alone(undefined, async () => {
        for (const table of ['index_backlog', 'index_stamps'])
          database.run(`DELETE FROM ${table} WHERE scope <> '' AND scope NOT IN (SELECT id FROM clients)`);
        const live = scopes();
        for (const [scope, index] of opened) if (!live.includes(scope) && opened.delete(scope)) await index.forget();
        for (const name of await readdir(layout.index))
          if (name.startsWith('client-') && !live.map(folderName).includes(name))
            await remove(join(layout.index, name));
      }),
  };
}
export type SearchIndex = ReturnType<typeof openSearchIndex>;
