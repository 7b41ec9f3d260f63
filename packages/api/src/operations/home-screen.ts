export const homeScreenOperations = {};
