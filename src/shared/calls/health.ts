export const healthCalls = {};
