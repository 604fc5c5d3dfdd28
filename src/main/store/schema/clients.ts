export const clientTables = `
CREATE TABLE clients (
  id TEXT PRIMARY KEY,
  name TEXT NOT NULL UNIQUE COLLATE NOCASE,
  local_only INTEGER NOT NULL DEFAULT 0
);`;
