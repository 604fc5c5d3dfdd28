export const intentTables = '';
