export const recordingOperations = {};
