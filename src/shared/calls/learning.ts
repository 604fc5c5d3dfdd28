export const learningCalls = {};
