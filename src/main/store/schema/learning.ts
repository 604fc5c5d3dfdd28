export const learningTables = '';
