export const readingChanges = `
-- Which edition of the readers read the file. An earlier edition's documents are read again.
ALTER TABLE documents ADD COLUMN reader INTEGER NOT NULL DEFAULT 1;
-- The parts that were not read or are in doubt, as a JSON list of wordings.
ALTER TABLE documents ADD COLUMN doubts TEXT;`;
