export const flowOperations = {};
