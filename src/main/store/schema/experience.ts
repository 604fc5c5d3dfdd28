export const experienceTables = '';
