export const intentTables = `
-- The message itself stays in its turn, and the correction goes when that does.
CREATE TABLE intent_corrections (
  id TEXT PRIMARY KEY,
  turn_id TEXT NOT NULL UNIQUE REFERENCES turns (id) ON DELETE CASCADE,
  type TEXT NOT NULL,
  was TEXT NOT NULL,
  situation TEXT NOT NULL,
  embedder TEXT,
  vector BLOB,
  corrected_at INTEGER NOT NULL
);`;
