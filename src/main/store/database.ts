import Libsql from 'libsql';
import { z } from 'zod';
import { closeConnection } from '../platform/closing';
import { checkpoint } from './background';

export type Value = string | number | boolean | null | undefined | Uint8Array;

/** SQLite, with every row that is read validated. */
export interface Database {
  all<Row>(row: z.ZodType<Row>, sql: string, ...values: Value[]): Row[];
  get<Row>(row: z.ZodType<Row>, sql: string, ...values: Value[]): Row | undefined;
  run(sql: string, ...values: Value[]): { changes: number; lastId: number };
  exec(sql: string): void;
  /** May nest. `work` must not await: other code shares the connection. */
  transaction<Result>(work: () => Result): Result;
  /**
   * Awaited before each of a long run of writes. Now and then it empties the log on another thread: SQLite would do so
   * inside a commit, which then waits on the disk for up to half a second.
   */
  relieve(): Promise<void>;
  /** The file may stay open until the next garbage collection: delete or move it with `platform/files`. */
  close(): void;
  /** Frees a file on which no statement was prepared at once, at the small risk that `platform/closing` avoids. */
  release(): void;
}

/** Schemas for the columns that SQLite has no type for. */
export const flag = z.number().transform(Boolean);
export const json = <Shape>(shape: z.ZodType<Shape>) => z.string().transform((text) => shape.parse(JSON.parse(text)));
export const blob = z
  .union([z.instanceof(ArrayBuffer), z.instanceof(Uint8Array)])
  .transform((bytes) => new Uint8Array(bytes));

// libsql aborts the process on a boolean, and cuts text at a NUL.
function bindable(value: Value): string | number | null | Buffer {
  if (typeof value === 'boolean') return Number(value);
  if (typeof value === 'string') return value.replaceAll('\0', '').replace(/\p{Surrogate}/gu, '\uFFFD');
  if (value instanceof Uint8Array) return Buffer.from(value.buffer, value.byteOffset, value.byteLength);
  return value ?? null;
}

const MAX_PREPARED = 500;
const WRITES_A_CHECKPOINT = 6;
/** SQLite's own checkpoint is put off past the pages that so many writes of passages change. */
export const MAX_LOG_PAGES = 5000;

export function connect(file: string): Database {
  const connection = new Libsql(file);
  connection.exec('PRAGMA busy_timeout = 10000; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON');
  connection.exec(`PRAGMA wal_autocheckpoint = ${MAX_LOG_PAGES}`);
  const prepared = new Map<string, Libsql.Statement>();
  let depth = 0;
  let writes = 0;
  let relieving = Promise.resolve();

  function prepare(sql: string): Libsql.Statement {
    if (prepared.size > MAX_PREPARED) prepared.clear();
    const statement = prepared.get(sql) ?? connection.prepare(sql);
    prepared.set(sql, statement);
    return statement;
  }

  const all: Database['all'] = (row, sql, ...values) =>
    prepare(sql)
      .all(values.map(bindable))
      .map((found) => row.parse(found));

  return {
    all,
    get: (row, sql, ...values) => all(row, sql, ...values)[0],
    run(sql, ...values) {
      try {
        const { changes, lastInsertRowid } = prepare(sql).run(values.map(bindable));
        return { changes, lastId: Number(lastInsertRowid) };
      } catch (error) {
        prepared.delete(sql);
        throw error;
      }
    },
    exec: (sql) => void connection.exec(sql),
    transaction(work) {
      const nested = depth > 0;
      connection.exec(nested ? 'SAVEPOINT nested' : 'BEGIN IMMEDIATE');
      depth++;
      try {
        const result = work();
        connection.exec(nested ? 'RELEASE nested' : 'COMMIT');
        return result;
      } catch (error) {
        // A full disk has already rolled the transaction back.
        if (connection.inTransaction) connection.exec(nested ? 'ROLLBACK TO nested; RELEASE nested' : 'ROLLBACK');
        throw error;
      } finally {
        depth--;
      }
    },
    relieve() {
      // If it fails, the next write meets the same fault and reports it.
      if (++writes % WRITES_A_CHECKPOINT === 0) relieving = relieving.then(() => checkpoint(file)).catch(() => {});
      return relieving;
    },
    close() {
      prepared.clear();
      closeConnection(connection);
    },
    release() {
      prepared.clear();
      connection.close();
    },
  };
}
