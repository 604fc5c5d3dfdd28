export const practiceChanges = `
-- Namesakes may both exist, so the table is made again without its unique name.
CREATE TABLE numbered_clients (
  id TEXT PRIMARY KEY,
  name TEXT NOT NULL COLLATE NOCASE,
  local_only INTEGER NOT NULL DEFAULT 0,
  file_number TEXT NOT NULL DEFAULT '' COLLATE NOCASE,
  email TEXT NOT NULL DEFAULT '',
  phone TEXT NOT NULL DEFAULT '',
  address TEXT NOT NULL DEFAULT '',
  archived INTEGER NOT NULL DEFAULT 0
);
INSERT INTO numbered_clients (id, name, local_only, file_number)
  SELECT id, name, local_only, printf('%04d', row_number() OVER (ORDER BY rowid)) FROM clients;
DROP TABLE clients;
ALTER TABLE numbered_clients RENAME TO clients;
CREATE INDEX clients_by_name ON clients (name);
CREATE UNIQUE INDEX clients_by_file_number ON clients (file_number) WHERE file_number <> '';

CREATE TABLE practice (
  id INTEGER PRIMARY KEY CHECK (id = 1),
  -- Tells this practice's backups from another's.
  identity TEXT NOT NULL,
  -- An erased client's number is never given to another.
  last_file_number INTEGER NOT NULL,
  -- Set while an index may hold the terms of a document that has moved out of its scope.
  index_has_leftovers INTEGER NOT NULL DEFAULT 0
);
INSERT INTO practice (id, identity, last_file_number) SELECT 1, lower(hex(randomblob(16))), count(*) FROM clients;

-- Who a client was before a merge: backups still hold them so, and scripts still name them so.
CREATE TABLE former_clients (
  id TEXT PRIMARY KEY,
  name TEXT NOT NULL,
  file_number TEXT NOT NULL COLLATE NOCASE,
  client_id TEXT NOT NULL REFERENCES clients (id) ON DELETE CASCADE
);

-- Clients with like names whom the user has said are two people.
CREATE TABLE distinct_clients (
  first_id TEXT NOT NULL REFERENCES clients (id) ON DELETE CASCADE,
  second_id TEXT NOT NULL REFERENCES clients (id) ON DELETE CASCADE,
  PRIMARY KEY (first_id, second_id)
);

-- An erasure that was confirmed, as JSON, until the client's rows are gone.
CREATE TABLE begun_erasures (id TEXT PRIMARY KEY, request TEXT NOT NULL);

-- A visa's expiry that has been dealt with. A new date replaces the row, and so is due again.
ALTER TABLE profile_facts ADD COLUMN done INTEGER NOT NULL DEFAULT 0;
CREATE INDEX visa_expiries ON profile_facts (value) WHERE field = 'visaExpiry' AND NOT done;

-- The letter's words and the working, for a deadline that a letter set.
ALTER TABLE deadlines ADD COLUMN basis TEXT NOT NULL DEFAULT '';
CREATE INDEX open_deadlines ON deadlines (date) WHERE NOT done;
CREATE INDEX open_deadlines_by_client ON deadlines (client_id, date) WHERE NOT done;

CREATE TABLE proposed_deadlines (
  id TEXT PRIMARY KEY,
  document_id TEXT NOT NULL REFERENCES documents (id) ON DELETE CASCADE,
  -- The letter's words and the limit that they set, as JSON. The day is worked out each time, by the holidays then chosen.
  term TEXT NOT NULL,
  settled INTEGER NOT NULL DEFAULT 0,
  UNIQUE (document_id, term)
);
CREATE TABLE letters_read (document_id TEXT PRIMARY KEY REFERENCES documents (id) ON DELETE CASCADE, revision INTEGER NOT NULL);

-- The clients that a reply of the practice's lists. Such a reply reaches no model, and goes when one of them is erased.
CREATE TABLE listed_clients (
  turn_id TEXT NOT NULL REFERENCES turns (id) ON DELETE CASCADE,
  client_id TEXT NOT NULL REFERENCES clients (id) ON DELETE CASCADE,
  PRIMARY KEY (turn_id, client_id)
);
CREATE INDEX listed_clients_by_client ON listed_clients (client_id);

-- A name that the user gives to a group of documents.
ALTER TABLE documents ADD COLUMN collection TEXT;

-- Files and folders that the practice's imports pass over. Digests, since a path may name an erased client.
CREATE TABLE kept_out (path_digest TEXT PRIMARY KEY) WITHOUT ROWID;`;
