export const phraseTables = '';
