export const networkTables = '';
