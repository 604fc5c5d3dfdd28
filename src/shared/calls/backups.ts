export const backupCalls = {};
