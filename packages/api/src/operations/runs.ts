export type RunEvent = { type: "run"; run: string };

export const runOperations = {};
