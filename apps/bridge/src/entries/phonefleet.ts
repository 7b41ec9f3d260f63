const args = process.argv.slice(2);

// An MCP client waits for `phonefleet mcp` at every start, so its plain form skips loading the other commands.
if (args.length === 1 && args[0] === "mcp") {
  const { startRelay } = await import("../mcp/relay.ts");
  startRelay();
} else {
  const { runCommandLine } = await import("../cli/program.ts");
  await runCommandLine(args);
}

export {};
