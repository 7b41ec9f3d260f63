import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { assetPath } from "@phonefleet/core";
import type { Command } from "commander";
import { print, withExamples } from "../output.ts";

export function addSkillCommand(program: Command): void {
  const command = program
    .command("skill")
    .description("Prints a short skill that teaches a shell agent these commands.")
    .option("--install", "Install it for Claude Code and Codex")
    .action(({ install }: { install?: boolean }) => {
      const skill = readFileSync(assetPath("bridge", "SKILL.md"), "utf8");
      if (!install) return print(command, { skill }, skill.trimEnd());

      const claudeFolder = process.env.CLAUDE_CONFIG_DIR ?? path.join(homedir(), ".claude");
      const codexFolder = path.join(homedir(), ".agents");
      const files = [claudeFolder, codexFolder].map((folder) => path.join(folder, "skills/phonefleet/SKILL.md"));
      for (const file of files) {
        mkdirSync(path.dirname(file), { recursive: true });
        writeFileSync(file, skill);
      }
      print(command, { installed: files }, files.map((file) => `Installed ${file}`).join("\n"));
    });
  withExamples(command, ["", "--install"]);
}
