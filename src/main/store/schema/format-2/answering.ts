export const answeringChanges = `
-- A table row's cells as JSON; NULL for any other passage.
ALTER TABLE passages ADD COLUMN cells TEXT;

-- The folder or collection that a conversation is kept to, as JSON.
ALTER TABLE conversations ADD COLUMN kept_to TEXT;`;
