export const libraryTables = '';
