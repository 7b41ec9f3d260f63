import type { Command } from "commander";

export function addWdaCommands(_program: Command): void {}
