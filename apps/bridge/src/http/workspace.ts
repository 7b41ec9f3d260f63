import type { WebApp } from "./server.ts";

export function addWorkspaceRoutes(_web: WebApp): void {}
