// libsql 0.5 closes a connection twice unless a statement outlives it. The second
// time reads freed memory, which ends the process on Windows. There a statement is left for the garbage collector.
import type Libsql from 'libsql';
import type BackgroundLibsql from 'libsql/promise';

const needsStatement = process.platform === 'win32';

export function closeConnection(connection: Libsql.Database): void {
  if (!connection.open) return;
  if (needsStatement) {
    // Its locks must not wait for the collector.
    if (connection.inTransaction) connection.exec('ROLLBACK');
    connection.prepare('SELECT 1');
  }
  connection.close();
}

export async function closeBackgroundConnection(connection: BackgroundLibsql): Promise<void> {
  if (needsStatement) await connection.prepare('SELECT 1');
  connection.close();
}
