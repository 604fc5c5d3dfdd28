export const networkTables = `
-- What left the machine, or was stopped from leaving. It holds no words of a request, no path and no key.
CREATE TABLE network_log (
  id INTEGER PRIMARY KEY,
  at INTEGER NOT NULL,
  purpose TEXT NOT NULL,
  host TEXT NOT NULL,
  bytes INTEGER NOT NULL,
  outcome TEXT NOT NULL,
  client_id TEXT REFERENCES clients (id) ON DELETE SET NULL
);
CREATE INDEX network_log_by_client ON network_log (client_id) WHERE client_id IS NOT NULL;`;
