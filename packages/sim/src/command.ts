import { type Command, InvalidArgumentError, Option } from "commander";
import type { SimOptions, SimReady } from "./fleet.ts";
import { PASSCODE, PASSCODE_RULE } from "./passcode.ts";

/** Each phone holds about twenty listening sockets. */
const MAX_PHONES = 200;
const MAX_TRANSITION_MS = 10_000;

type Flags = Omit<SimOptions, "wda"> & { wda: number | "all"; json?: boolean };

function wholeNumber(least: number, most: number, words = ""): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Expected ${words}a whole number from ${least} to ${most}.`);
  };
}

function parseWda(text: string): Flags["wda"] {
  if (text === "all") return text;
  return text === "none" ? 0 : wholeNumber(0, MAX_PHONES, "none, all or ")(text);
}

function parsePasscode(text: string): string {
  if (PASSCODE.test(text)) return text;
  throw new InvalidArgumentError(PASSCODE_RULE);
}

function describe({ usbmux, tunneld, control, phones }: SimReady): string {
  return [
    ...phones.map(({ name, udid, wda_url }) => `${name.padEnd(9)} ${udid} ${wda_url ?? ""}`.trimEnd()),
    "",
    "To reach these phones from another shell:",
    `  export USBMUXD_SOCKET_ADDRESS=${usbmux} PHONEFLEET_TUNNELD=${tunneld}`,
    `The control API is at ${control}/phones. Ctrl-C ends the simulator.`,
  ].join("\n");
}

async function run(_: unknown, command: Command): Promise<void> {
  // Under `phonefleet`, --json belongs to the parent command.
  const { json, ...flags } = command.optsWithGlobals<Flags>();
  const wda = flags.wda === "all" ? flags.phones : flags.wda;
  if (wda > flags.phones) command.error(`error: --wda ${wda} is more than --phones ${flags.phones}`);
  const signalled = new Promise((resolve) => {
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.once(signal, resolve);
  });
  const { startSimulator } = await import("./fleet.ts");
  const simulator = await startSimulator({ ...flags, wda }).catch((error: Error) =>
    command.error(`error: the simulator could not start: ${error.message}`),
  );
  console.log(json ? JSON.stringify(simulator.ready) : describe(simulator.ready));
  await signalled;
  await simulator.stop();
  // A gesture or a long poll may still be waiting on a timer.
  process.exit(0);
}

/** Gives a command the simulator's flags and action. The simulator itself loads only when it runs. */
export function defineSimCommand(command: Command): Command {
  const choice = (flags: string, about: string, choices: string[]) =>
    new Option(flags, about).choices(choices).default(choices[0]);
  return command
    .description("Run simulated phones behind real sockets")
    .option("--phones <count>", "how many phones", wholeNumber(1, MAX_PHONES), 7)
    .option("--wda <none|all|N>", "run WebDriverAgent on the last N phones", parseWda, 0)
    .addOption(choice("--latency <kind>", "delays to add to each request", ["none", "usb"]))
    .addOption(choice("--tunneld <daemon>", "whose tunnel API to serve", ["pymobiledevice3", "go-ios", "appium"]))
    .option("--seed <text>", "gives the same UDIDs on each run")
    .option("--passcode <digits>", "every phone's passcode", parsePasscode)
    .option("--name <name>", 'one name for every phone, such as "iPhone"')
    .option("--transition-ms <ms>", "how long a screen transition lasts", wholeNumber(0, MAX_TRANSITION_MS))
    .option("--replay <file>", "stream this Annex B HEVC file in place of each screen")
    .option("--json", "print the ready line as JSON")
    .action(run);
}
