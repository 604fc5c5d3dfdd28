import Libsql from 'libsql/promise';
import { z } from 'zod';
import { closeBackgroundConnection } from '../platform/closing';
import { isDamage } from './faults';

// Work on a whole database takes seconds, so it runs on a thread of libsql's and the window stays alive.
async function inBackground<Result>(file: string, work: (connection: Libsql) => Promise<Result>): Promise<Result> {
  const connection = new Libsql(file, {});
  try {
    await connection.exec('PRAGMA busy_timeout = 10000; PRAGMA temp_store = MEMORY');
    return await work(connection);
  } finally {
    await closeBackgroundConnection(connection);
  }
}

/** Writes a consistent copy that holds live rows only, while others go on writing. */
export async function snapshot(from: string, to: string): Promise<void> {
  await inBackground(from, (connection) => connection.exec(`VACUUM INTO '${to.replaceAll("'", "''")}'`));
}

/** Moves the write-ahead log into the file, as far as readers allow. */
export async function checkpoint(file: string): Promise<void> {
  await inBackground(file, (connection) => connection.exec('PRAGMA wal_checkpoint(PASSIVE)'));
}

const verdictSchema = z.array(z.object({ integrity_check: z.string() }));

/** Reads every page, and checks every index against its table. */
export async function isIntact(file: string): Promise<boolean> {
  try {
    const rows = await inBackground(file, async (connection) =>
      (await connection.prepare('PRAGMA integrity_check(1)')).all(),
    );
    return verdictSchema.parse(rows)[0]?.integrity_check === 'ok';
  } catch (error) {
    if (isDamage(error)) return false;
    throw error;
  }
}
