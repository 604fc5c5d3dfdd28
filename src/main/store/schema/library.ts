// A scope is a client's id, or '' for the practice's own material.
export const libraryTables = `
CREATE TABLE watched_folders (
  id TEXT PRIMARY KEY,
  client_id TEXT REFERENCES clients (id) ON DELETE CASCADE,
  path TEXT NOT NULL UNIQUE,
  -- Device and inode, which tell an emptied folder from the mount point of an unplugged drive.
  identity TEXT NOT NULL DEFAULT ''
);

CREATE TABLE documents (
  id TEXT PRIMARY KEY,
  client_id TEXT REFERENCES clients (id) ON DELETE CASCADE,
  scope TEXT NOT NULL CHECK (scope = coalesce(client_id, '')),
  origin TEXT NOT NULL,
  path TEXT,
  name TEXT NOT NULL,
  -- new, ready, failed, or excluded: removed by the user from a folder that is still watched.
  status TEXT NOT NULL DEFAULT 'new',
  -- Set until the file has been read, so that an import goes on after a restart.
  queued INTEGER NOT NULL DEFAULT 0,
  fault TEXT,
  -- Size and time of change, then a hash of the bytes.
  fingerprint TEXT NOT NULL DEFAULT '',
  digest TEXT NOT NULL DEFAULT '',
  -- Only passages of this revision are seen: a long document is written in slices and appears at once.
  revision INTEGER NOT NULL DEFAULT 0,
  passages INTEGER NOT NULL DEFAULT 0,
  ocr INTEGER NOT NULL DEFAULT 0,
  stated_date TEXT,
  -- The user's date in place of the stated one; '' for none.
  chosen_date TEXT,
  superseded INTEGER NOT NULL DEFAULT 0,
  name_subject TEXT NOT NULL DEFAULT '',
  title_subject TEXT NOT NULL DEFAULT '',
  -- The dates of documents that this one says it replaces, as JSON; NULL if it says no such thing.
  replaces TEXT,
  vocabulary TEXT NOT NULL DEFAULT '',
  changed_at INTEGER NOT NULL DEFAULT 0,
  UNIQUE (scope, path)
);
CREATE INDEX documents_by_client ON documents (client_id);
CREATE INDEX documents_by_digest ON documents (digest);
CREATE INDEX documents_by_change ON documents (changed_at);
CREATE INDEX documents_queued ON documents (queued) WHERE queued;
CREATE INDEX documents_dated ON documents (scope, title_subject, name_subject) WHERE coalesce(chosen_date, stated_date) > '';

CREATE TABLE passages (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  document_id TEXT NOT NULL REFERENCES documents (id) ON DELETE CASCADE,
  scope TEXT NOT NULL,
  revision INTEGER NOT NULL,
  position INTEGER NOT NULL,
  place TEXT NOT NULL,
  text TEXT NOT NULL,
  -- Search terms as a JSON array of arrays: those of the name and headings, then those of each window.
  terms TEXT NOT NULL
);
CREATE INDEX passages_by_document ON passages (document_id, revision, position);
CREATE INDEX passages_by_scope ON passages (scope);

-- A byte a dimension for each window. Kept here so that a lost index is rebuilt without embedding again.
CREATE TABLE passage_vectors (
  passage_id INTEGER PRIMARY KEY REFERENCES passages (id) ON DELETE CASCADE,
  embedder TEXT NOT NULL DEFAULT '',
  dimensions INTEGER NOT NULL DEFAULT 0,
  windows BLOB
);
CREATE INDEX passage_vectors_by_embedder ON passage_vectors (embedder);

-- How many passages hold each term. The empty term counts them all.
CREATE TABLE term_counts (
  scope TEXT NOT NULL,
  term TEXT NOT NULL,
  passages INTEGER NOT NULL,
  PRIMARY KEY (scope, term)
) WITHOUT ROWID;

-- Passages whose rows in the index are out of date, and the stamp of the index that this is true of.
CREATE TABLE index_backlog (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  scope TEXT NOT NULL,
  kind TEXT NOT NULL,
  passage_id INTEGER NOT NULL
);
CREATE INDEX index_backlog_by_scope ON index_backlog (scope, kind);
CREATE TABLE index_stamps (scope TEXT PRIMARY KEY, stamp TEXT NOT NULL);

CREATE TRIGGER passage_added AFTER INSERT ON passages BEGIN
  INSERT INTO term_counts
    SELECT NEW.scope, atom, 1 FROM (SELECT atom FROM json_tree(NEW.terms) WHERE type = 'text' UNION SELECT '') WHERE true
    ON CONFLICT DO UPDATE SET passages = passages + 1;
  INSERT INTO passage_vectors (passage_id) VALUES (NEW.id);
  INSERT INTO index_backlog (scope, kind, passage_id) VALUES (NEW.scope, 'words', NEW.id);
END;

CREATE TRIGGER passage_removed AFTER DELETE ON passages BEGIN
  DELETE FROM term_counts WHERE scope = OLD.scope AND passages = 1
    AND term IN (SELECT atom FROM json_tree(OLD.terms) WHERE type = 'text' UNION SELECT '');
  UPDATE term_counts SET passages = passages - 1 WHERE scope = OLD.scope
    AND term IN (SELECT atom FROM json_tree(OLD.terms) WHERE type = 'text' UNION SELECT '');
  INSERT INTO index_backlog (scope, kind, passage_id) VALUES (OLD.scope, 'words', OLD.id), (OLD.scope, 'vectors', OLD.id);
END;

CREATE TRIGGER passage_embedded AFTER UPDATE ON passage_vectors BEGIN
  INSERT INTO index_backlog (scope, kind, passage_id) SELECT scope, 'vectors', id FROM passages WHERE id = NEW.passage_id;
END;`;
