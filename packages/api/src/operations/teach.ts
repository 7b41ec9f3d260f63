export const teachOperations = {};
