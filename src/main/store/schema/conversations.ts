export const conversationTables = `
CREATE TABLE conversations (
  id TEXT PRIMARY KEY,
  client_id TEXT REFERENCES clients (id) ON DELETE CASCADE,
  title TEXT NOT NULL DEFAULT '',
  pinned INTEGER NOT NULL DEFAULT 0,
  save_experience INTEGER NOT NULL DEFAULT 1,
  unsent TEXT NOT NULL DEFAULT '',
  updated_at INTEGER NOT NULL,
  removed_at INTEGER
);
CREATE INDEX conversations_by_client ON conversations (client_id);

-- The record is the whole turn as JSON; the columns before it repeat what is searched and counted.
CREATE TABLE turns (
  position INTEGER PRIMARY KEY,
  id TEXT NOT NULL UNIQUE,
  conversation_id TEXT NOT NULL REFERENCES conversations (id) ON DELETE CASCADE,
  asked_at INTEGER NOT NULL,
  intent TEXT,
  outcome TEXT,
  -- The process that is answering, until the turn ends.
  process_id INTEGER,
  -- Set when the question was asked again or its rival was preferred: later turns do not see this one.
  replaced INTEGER NOT NULL DEFAULT 0,
  question TEXT NOT NULL,
  text TEXT NOT NULL DEFAULT '',
  draft TEXT NOT NULL DEFAULT '',
  record TEXT NOT NULL
);
CREATE INDEX turns_by_conversation ON turns (conversation_id, position);
CREATE INDEX turns_by_time ON turns (asked_at);
CREATE INDEX turns_running ON turns (process_id) WHERE process_id IS NOT NULL;

-- The composer's text before there is a conversation to hold it.
CREATE TABLE unsent (id INTEGER PRIMARY KEY CHECK (id = 1), text TEXT NOT NULL);`;
