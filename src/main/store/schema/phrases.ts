export const phraseTables = `
CREATE TABLE phrase_lists (
  id TEXT PRIMARY KEY,
  name TEXT NOT NULL UNIQUE COLLATE NOCASE,
  -- A digest of the built-in phrases as last seen; empty for a list of the user's.
  edition TEXT NOT NULL DEFAULT '',
  version INTEGER NOT NULL DEFAULT 0,
  -- New with every version, so that another process, or a restored backup, is never mistaken for what is cached.
  stamp TEXT NOT NULL DEFAULT ''
);

-- Only what the user wrote. Built-in phrases stay in resources/, and a row here with the same id stands in for one
-- (or, with no rule, removes it), so an update cannot overwrite an edit.
CREATE TABLE phrases (
  id TEXT PRIMARY KEY,
  list_id TEXT NOT NULL REFERENCES phrase_lists (id) ON DELETE CASCADE,
  rule TEXT NOT NULL
);
CREATE INDEX phrases_by_list ON phrases (list_id);

CREATE TABLE phrase_versions (
  list_id TEXT NOT NULL REFERENCES phrase_lists (id) ON DELETE CASCADE,
  version INTEGER NOT NULL,
  made_at INTEGER NOT NULL,
  summary TEXT NOT NULL,
  -- The rows of phrases that it changed, as they were before.
  earlier TEXT NOT NULL,
  PRIMARY KEY (list_id, version)
);

CREATE TABLE phrase_firings (phrase_id TEXT PRIMARY KEY, count INTEGER NOT NULL);

-- Digests, since a suggestion's words come from clients' replies.
CREATE TABLE dismissed_suggestions (digest TEXT PRIMARY KEY);

-- The practice's has no client.
CREATE TABLE gate_profiles (client_id TEXT REFERENCES clients (id) ON DELETE CASCADE, profile TEXT NOT NULL);
CREATE UNIQUE INDEX gate_profiles_by_client ON gate_profiles (coalesce(client_id, ''));`;
