import type { Command } from "commander";

export function addOcrCommand(_program: Command): void {}
