const documentsOf = (record: string) => `json_each(${record}, '$.sources') WHERE value ->> 'documentId' IS NOT NULL`;

export const learningChanges = `
ALTER TABLE ratings ADD COLUMN corrected_at INTEGER;

-- The consultant's corrections and approved answers. They outlive their conversation, but not their client.
CREATE TABLE kept_answers (
  id TEXT PRIMARY KEY,
  client_id TEXT REFERENCES clients (id) ON DELETE CASCADE,
  turn_id TEXT REFERENCES turns (id) ON DELETE SET NULL,
  kind TEXT NOT NULL,
  question TEXT NOT NULL,
  -- The question that a follow-up came after.
  context TEXT NOT NULL,
  text TEXT NOT NULL,
  -- An approved answer's gate result and sources, and the state of each cited document when it was approved, as JSON.
  answer TEXT,
  kept_at INTEGER NOT NULL,
  UNIQUE (turn_id, kind)
);
CREATE INDEX kept_answers_by_client ON kept_answers (client_id);

-- Format 1 kept no date for a correction, so that of its question stands in. One that was made outside a client's file
-- but names a client would reach all the others, so it only stays under its reply.
INSERT INTO kept_answers (id, client_id, turn_id, kind, question, context, text, kept_at)
  SELECT lower(hex(randomblob(16))), client_id, t.id, 'correction', question, '', correction, asked_at
  FROM ratings JOIN turns t ON t.id = turn_id JOIN conversations c ON c.id = conversation_id
  WHERE correction != '' AND rating IN ('wrong', 'off-point') AND NOT coalesce(record ->> '$.intent.isFollowUp', 0)
    AND (client_id IS NOT NULL OR NOT EXISTS (
      SELECT 1 FROM clients WHERE instr(lower(question || correction), lower(name))));

-- The edition of each document that a turn was given. Null where that is not known: only the cited words can tell.
CREATE TABLE turn_documents (
  turn_id TEXT NOT NULL REFERENCES turns (id) ON DELETE CASCADE,
  document_id TEXT NOT NULL,
  digest TEXT,
  PRIMARY KEY (turn_id, document_id)
) WITHOUT ROWID;
CREATE INDEX turn_documents_by_document ON turn_documents (document_id);

INSERT INTO turn_documents (turn_id, document_id) SELECT DISTINCT turns.id, value ->> 'documentId' FROM turns, ${documentsOf('record')};

CREATE TRIGGER keep_turn_documents AFTER UPDATE OF record ON turns WHEN NEW.outcome IS NOT NULL BEGIN
  INSERT INTO turn_documents
  SELECT NEW.id, document_id, (SELECT digest FROM documents WHERE id = document_id)
  FROM (SELECT DISTINCT value ->> 'documentId' AS document_id FROM ${documentsOf('NEW.record')})
  WHERE document_id NOT IN (SELECT document_id FROM turn_documents WHERE turn_id = NEW.id);
END;`;
