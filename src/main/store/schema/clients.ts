export const clientTables = `
CREATE TABLE clients (
  id TEXT PRIMARY KEY,
  name TEXT NOT NULL UNIQUE COLLATE NOCASE,
  local_only INTEGER NOT NULL DEFAULT 0
);

CREATE TABLE profile_facts (
  client_id TEXT NOT NULL REFERENCES clients (id) ON DELETE CASCADE,
  field TEXT NOT NULL,
  value TEXT NOT NULL,
  saved_at INTEGER NOT NULL,
  PRIMARY KEY (client_id, field)
);

CREATE TABLE notes (
  id TEXT PRIMARY KEY,
  client_id TEXT NOT NULL REFERENCES clients (id) ON DELETE CASCADE,
  text TEXT NOT NULL,
  saved_at INTEGER NOT NULL
);
CREATE INDEX notes_by_client ON notes (client_id);

CREATE TABLE deadlines (
  id TEXT PRIMARY KEY,
  client_id TEXT NOT NULL REFERENCES clients (id) ON DELETE CASCADE,
  title TEXT NOT NULL,
  date TEXT NOT NULL,
  done INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX deadlines_by_client ON deadlines (client_id);

-- The practice's edited copy of the pack's points table, as JSON.
CREATE TABLE points_table (id INTEGER PRIMARY KEY CHECK (id = 1), figures TEXT NOT NULL);

-- A row stands here from a client's deletion until the index and the free pages are rid of their text too.
CREATE TABLE unfinished_erasures (client_id TEXT PRIMARY KEY);`;
