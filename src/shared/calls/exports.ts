export const exportCalls = {};
