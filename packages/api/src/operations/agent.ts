export type AgentEvent = { type: "agent"; run: string };

export const agentOperations = {};
