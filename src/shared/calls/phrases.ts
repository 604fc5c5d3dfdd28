export const phraseCalls = {};
