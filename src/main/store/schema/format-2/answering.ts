export const answeringChanges = `
-- A table row's cells as JSON; NULL for any other passage.
ALTER TABLE passages ADD COLUMN cells TEXT;`;
