export const experienceTables = `
-- Also the queue of summaries: a trajectory waits until summarised_revision catches up with revision.
CREATE TABLE trajectories (
  turn_id TEXT PRIMARY KEY REFERENCES turns (id) ON DELETE CASCADE,
  model TEXT NOT NULL,
  task TEXT NOT NULL,
  moves TEXT NOT NULL,
  outcome TEXT NOT NULL,
  correction TEXT NOT NULL DEFAULT '',
  revision INTEGER NOT NULL DEFAULT 1,
  summarised_revision INTEGER NOT NULL DEFAULT 0,
  failures INTEGER NOT NULL DEFAULT 0
);

CREATE TABLE lessons (
  id TEXT PRIMARY KEY,
  client_id TEXT REFERENCES clients (id) ON DELETE CASCADE,
  turn_id TEXT REFERENCES turns (id) ON DELETE SET NULL,
  kind TEXT NOT NULL,
  origin TEXT NOT NULL,
  -- A digest of owner, origin, task and subtask: a second lesson on the same task replaces the first.
  identity TEXT NOT NULL UNIQUE,
  task TEXT NOT NULL,
  subtask TEXT NOT NULL,
  text TEXT NOT NULL,
  outcome TEXT NOT NULL,
  pinned INTEGER NOT NULL DEFAULT 0,
  edited INTEGER NOT NULL DEFAULT 0,
  updated_at INTEGER NOT NULL
);
CREATE INDEX lessons_by_client ON lessons (client_id);
CREATE INDEX lessons_by_turn ON lessons (turn_id);

CREATE TABLE lesson_vectors (
  lesson_id TEXT PRIMARY KEY REFERENCES lessons (id) ON DELETE CASCADE,
  embedder TEXT NOT NULL,
  vectors BLOB NOT NULL
);
CREATE TRIGGER lesson_reworded AFTER UPDATE OF task, subtask ON lessons
  WHEN old.task != new.task OR old.subtask != new.subtask
  BEGIN DELETE FROM lesson_vectors WHERE lesson_id = old.id; END;

-- Formulated queries and outside results. The key is a digest that covers the client.
CREATE TABLE remembered (
  key TEXT PRIMARY KEY,
  client_id TEXT REFERENCES clients (id) ON DELETE CASCADE,
  value TEXT NOT NULL,
  expires_at INTEGER NOT NULL
);`;
