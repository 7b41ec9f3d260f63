import { PhonefleetError, useSimulatedFleet, VERSION } from "@phonefleet/core";
import { LeaseClient } from "@phonefleet/lease-client";
import { Command, CommanderError, Option } from "commander";
import { parseDuration, parseTtl, type WantOptions } from "./arguments.ts";
import { acquire, type Result, release, renew, status, type TokenOptions } from "./commands.ts";
import { EXIT, reportError } from "./output.ts";
import { run } from "./run.ts";

const DEFAULT_TTL = "5m";

const EXAMPLES = {
  acquire: [
    "export PHONEFLEET_LEASE=$(phonefleet-lease acquire alpha --ttl 10m)",
    "phonefleet-lease acquire --tag ios-27 --wait 60 --json",
  ],
  renew: ["phonefleet-lease renew TOKEN"],
  release: ["phonefleet-lease release TOKEN", "phonefleet-lease release alpha --force"],
  status: ["phonefleet-lease status --sim"],
  run: [
    "phonefleet-lease run alpha --wait -- npm test",
    `phonefleet-lease run --tag ios-27 -- sh -c 'xcodebuild test -destination "id=$PHONEFLEET_UDID"'`,
    "phonefleet-lease run alpha bravo -- ./send-and-receive.sh",
  ],
};

const EXIT_CODES = `
Exit codes:
  0 done, ${EXIT.usage} bad usage, ${EXIT.unknownPhone} unknown phone, ${EXIT.busy} busy, ${EXIT.leaseLost} lease lost, ${EXIT.failed} anything else.
  Otherwise run exits as its command did.`;

function examples(lines: string[]): string {
  return `\nExamples:\n${lines.map((line) => `  ${line}`).join("\n")}`;
}

function withWantOptions(command: Command): Command {
  const ttl = new Option("--ttl <time>", "end the lease this long after its last use or renewal");
  return command
    .argument("[phones...]", "aliases or UDIDs; several are leased all or none")
    .option("--tag <tag>", "lease any one phone with this tag")
    .option("--any", "lease any one of the phones named")
    .option("--wait [time]", "wait in line, for at most this long (such as 90, 5m or 2h)", parseDuration)
    .addOption(ttl.argParser(parseTtl).default(parseTtl(DEFAULT_TTL), DEFAULT_TTL))
    .option("--holder <name>", "your name, shown to others");
}

function withTokenOptions(command: Command): Command {
  return command
    .argument("[token-or-phone]", "the token, or a phone that it holds")
    .option("--lease <token>", "the token (default: PHONEFLEET_LEASE)");
}

function buildProgram(client: LeaseClient, job: string[]): Command {
  const program = new Command("phonefleet-lease")
    .description("Reserves phones, so that one holder at a time sends each of them input. It needs no bridge.")
    .version(VERSION)
    .option("--json", "print the result, or the error, as JSON")
    .option("--sim", "use the demo's simulated phones, starting them if need be")
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({ outputError: () => {} })
    .exitOverride()
    .addHelpText("after", examples(Object.values(EXAMPLES).flat()))
    .addHelpText("afterAll", EXIT_CODES)
    .hook("preAction", async () => {
      if (program.opts().sim) await useSimulatedFleet();
    });
  const print = ({ json, text }: Result) => console.log(program.opts().json ? JSON.stringify(json) : text);
  const command = (name: keyof typeof EXAMPLES, description: string) =>
    program.command(name).description(description).addHelpText("after", examples(EXAMPLES[name]));

  withWantOptions(command("acquire", "Lease phones, and print the token")).action(
    async (names: string[], options: WantOptions) => print(await acquire(client, names, options)),
  );
  withTokenOptions(command("renew", "Restart a lease's time to live, or say why it was lost")).action(
    async (target: string | undefined, options: TokenOptions) => print(await renew(client, target, options)),
  );
  withTokenOptions(command("release", "End a lease"))
    .option("--force", "end the phone's lease, whoever holds it")
    .action(async (target: string | undefined, options: TokenOptions) => print(await release(client, target, options)));
  command("status", "Show who holds each phone, and who waits")
    .argument("[phones...]", "aliases or UDIDs (default: all that are configured)")
    .option("--tag <tag>", "the phones with this tag")
    .action(async (names: string[], options: { tag?: string }) => print(await status(client, names, options)));
  withWantOptions(command("run", "Hold phones while a command runs, and stop it if the lease is lost"))
    .usage("[options] [phones...] -- <command> [args...]")
    .addHelpText("after", "\nThe command gets PHONEFLEET_LEASE, PHONEFLEET_PHONE and PHONEFLEET_UDID.")
    .action(async (names: string[], options: WantOptions) => {
      process.exitCode = await run(client, names, job, options);
    });
  return program;
}

export async function main(argv: string[]): Promise<void> {
  const isRun = argv.find((word) => !word.startsWith("-")) === "run";
  const jobAt = isRun && argv.includes("--") ? argv.indexOf("--") : argv.length;
  const own = argv.slice(0, jobAt);
  try {
    await buildProgram(new LeaseClient(), argv.slice(jobAt + 1)).parseAsync(own, { from: "user" });
  } catch (error) {
    if (error instanceof CommanderError && (error.exitCode === 0 || error.code === "commander.help")) {
      process.exitCode = error.exitCode === 0 ? 0 : EXIT.usage;
      return;
    }
    // Under `run`, stdout belongs to the command.
    const jsonTo = isRun ? process.stderr : process.stdout;
    process.exitCode = reportError(asUsageError(error), own.includes("--json") ? jsonTo : undefined);
  }
}

function asUsageError(error: unknown): unknown {
  if (!(error instanceof CommanderError)) return error;
  const hint = "Run `phonefleet-lease --help`.";
  return new PhonefleetError("invalid_argument", error.message.replace(/^error: /, ""), { hint });
}
