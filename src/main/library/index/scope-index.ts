import { randomUUID } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { mkdir, readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { move, remove } from '../../platform/files';
import type { Database } from '../../store/database';
import { unconfirmed } from '../documents/unconfirmed';
import type { Scope } from '../scope';
import { backlogOf } from './backlog';
import type { OpenTables, Tables } from './tables';

const markerSchema = z.object({ build: z.uuid(), stamps: z.array(z.string()), tables: z.array(z.string()) });
type Marker = z.infer<typeof markerSchema>;
const DAMAGED = 'damaged';

/**
 * One scope's folder of the index. Each write leaves a fresh stamp both there and in SQLite. If the two differ, the
 * folder was lost, or the store was restored or copied, and the tables are built again. Writers hold the index's lock.
 */
export function scopeIndex(database: Database, scope: Scope, folder: string, openTables: OpenTables) {
  const backlog = backlogOf(database, scope);
  const markerFile = join(folder, 'marker.json');
  let opened: { build: string; stamp: string; tables: Promise<Tables> } | undefined;
  let untidy = false;
  let refilledUpTo = 0;

  /** The marker and the stamp, if the folder belongs to the store as it now is. */
  function current(): (Marker & { stamp: string }) | undefined {
    const stamp = database.get(
      z.object({ stamp: z.string() }),
      'SELECT stamp FROM index_stamps WHERE scope = ?',
      scope,
    )?.stamp;
    try {
      const marker = markerSchema.parse(JSON.parse(readFileSync(markerFile, 'utf8')));
      const whole = marker.tables.every((name) => existsSync(join(folder, marker.build, name)));
      return stamp && whole && marker.stamps.includes(stamp) ? { ...marker, stamp } : undefined;
    } catch {
      return undefined;
    }
  }

  async function mark(build: string, stamps: string[]): Promise<void> {
    const tables = (await readdir(join(folder, build))).filter((name) => name.endsWith('.lance'));
    await writeFile(`${markerFile}.next`, JSON.stringify({ build, stamps, tables } satisfies Marker));
    await move(`${markerFile}.next`, markerFile);
  }

  /** For the moment between the two writes, the marker accepts either stamp. */
  async function restamp(build: string, before: string[], alongside = () => {}): Promise<void> {
    const stamp = randomUUID();
    await mark(build, [...before, stamp]);
    await database.relieve();
    unconfirmed(database, () => {
      alongside();
      database.run('INSERT OR REPLACE INTO index_stamps VALUES (?, ?)', scope, stamp);
    });
    await mark(build, [stamp]);
  }

  async function startOver(): Promise<void> {
    const build = randomUUID();
    await mkdir(join(folder, build), { recursive: true, mode: 0o700 });
    for (const name of await readdir(folder)) if (name !== build && name !== DAMAGED) await remove(join(folder, name));
    await backlog.refill();
    refilledUpTo = backlog.last();
    await restamp(build, []);
  }

  function tables(): Promise<Tables> {
    const marker = current();
    if (!marker) return Promise.reject(new Error('The index is being rebuilt'));
    const { build, stamp } = marker;
    const earlier = opened?.build === build ? opened : undefined;
    if (earlier?.stamp === stamp) return earlier.tables;
    const open = () => openTables(join(folder, build));
    const latest = earlier?.tables.then((held) => held.refresh().then(() => held)).catch(open) ?? open();
    opened = { build, stamp, tables: latest };
    return latest;
  }

  /** Drops what is held in memory, so that the next use reads the folder afresh. */
  async function forget(): Promise<void> {
    const held = opened;
    opened = undefined;
    await held?.tables.then((tables) => tables.close()).catch(() => {});
  }

  return {
    backlog,
    tables,
    isCurrent: () => current() !== undefined,
    /** This process has written to it since it was last compacted. */
    isUntidy: () => untidy,
    forget,
    /** One step towards agreement with SQLite as it was at entry `wanted`. Returns whether there is more to do. */
    async step(settled: boolean, wanted: number): Promise<boolean> {
      const marker = current();
      if (!marker) return startOver().then(() => true);
      const held = await tables();
      const upTo = Math.max(wanted, refilledUpTo);
      const strikeOff = backlog.isEmpty(upTo) ? undefined : await backlog.writeNext(held, upTo);
      if (strikeOff) await restamp(marker.build, [marker.stamp], strikeOff);
      if (!backlog.isEmpty(upTo)) return true;
      untidy = !settled;
      const stamp = current()?.stamp;
      if (stamp && (await held.tidy(settled))) await restamp(marker.build, [stamp]);
      return false;
    },
    /** Keeps the latest damaged tables for inspection, inside the scope's folder so that erasing a client takes them too. */
    async setAside(): Promise<void> {
      const marker = current();
      await forget();
      if (!marker) return;
      await remove(join(folder, DAMAGED));
      await remove(markerFile);
      await move(join(folder, marker.build), join(folder, DAMAGED));
    },
  };
}
export type ScopeIndex = ReturnType<typeof scopeIndex>;
