import { z } from 'zod';
import type { Database } from '../store/database';

const named = z.object({ name: z.string() });
const quoted = ({ name }: { name: string }) => `"${name}"`;

// No process has this id, so a turn that was running when the backup was made is closed as stopped.
const NO_PROCESS = 2 ** 31 - 1;

/** A restore neither lifts a client's protection nor forgets what has left the machine, or been kept out, since the backup. */
function carryOver(database: Database): void {
  database.exec(`
    UPDATE staged.clients SET local_only = 1
      WHERE id IN (SELECT id FROM main.clients WHERE local_only) OR name IN (SELECT name FROM main.clients WHERE local_only);
    INSERT INTO staged.network_log (at, purpose, host, bytes, outcome, client_id)
      SELECT at, purpose, host, bytes, outcome, (SELECT id FROM staged.clients WHERE id = client_id)
      FROM main.network_log WHERE at > (SELECT coalesce(max(at), 0) FROM staged.network_log) ORDER BY id;
    INSERT OR IGNORE INTO staged.kept_out SELECT * FROM main.kept_out;
    UPDATE staged.practice SET last_file_number = max(last_file_number,
      coalesce((SELECT live.last_file_number FROM main.practice live WHERE live.identity = practice.identity), 0));
    UPDATE staged.turns SET process_id = ${NO_PROCESS} WHERE process_id IS NOT NULL`);
}

function copyTables(database: Database): void {
  const tables = `SELECT name FROM pragma_table_list
    WHERE schema = 'main' AND type IN ('table', 'shadow') AND name NOT LIKE 'sqlite%'`;
  for (const table of database.all(named, tables)) {
    const columns = database.all(named, "SELECT name FROM pragma_table_info(?, 'main')", table.name).map(quoted).join();
    database.exec(`DELETE FROM main.${quoted(table)};
      INSERT INTO main.${quoted(table)} (${columns}) SELECT ${columns} FROM staged.${quoted(table)} NOT INDEXED`);
  }
}

/**
 * Gives the live store the rows of `staged`, in one transaction. Swapping the files instead could be cut short by a
 * kill, and would leave an open window writing to a file that is gone.
 */
export function replaceRows(database: Database, staged: string): void {
  database.exec('PRAGMA foreign_keys = OFF');
  database.run('ATTACH ? AS staged', staged);
  try {
    database.transaction(() => {
      carryOver(database);
      const sql = "SELECT name, sql FROM main.sqlite_schema WHERE type = 'trigger'";
      const triggers = database.all(named.extend({ sql: z.string() }), sql);
      for (const trigger of triggers) database.exec(`DROP TRIGGER main.${quoted(trigger)}`);
      copyTables(database);
      for (const trigger of triggers) database.exec(trigger.sql);
    });
  } finally {
    database.exec('DETACH staged');
  }
}
