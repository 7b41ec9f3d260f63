// One client of a chaos run, in a process of its own so that it can be killed and stopped.
import { overMcp } from "./channels.ts";
import { Player, type PlayerSettings } from "./player.ts";

type ClientOrder = { finish: true } | { signalRun: NodeJS.Signals };

const settings: PlayerSettings = JSON.parse(process.env.CHAOS_CLIENT ?? "");
const player = new Player(settings);
let isFinishing = false;
let signalled: Player["run"];

process.on("disconnect", () => process.exit(1));
process.on("message", (order: ClientOrder) => {
  if ("finish" in order) {
    isFinishing = true;
    return;
  }
  if (order.signalRun !== "SIGCONT") signalled = player.run;
  process.send?.({ signalled: signalled?.kill(order.signalRun) ?? false });
});

async function keepPlaying(...rounds: (() => Promise<void>)[]): Promise<void> {
  while (!isFinishing) await player.random.pick(rounds)();
}

process.send?.({ ready: true });
if (settings.name.startsWith("http")) {
  const rounds = [() => player.withToken(), () => player.withoutToken()];
  await Promise.all([keepPlaying(...rounds), keepPlaying(...rounds)]);
} else if (settings.name.startsWith("mcp")) {
  // The bridge may be killed in the middle of the first introduction.
  const relay = await overMcp(settings.name).catch(() => overMcp(settings.name));
  await Promise.all([keepPlaying(() => player.withToken(relay)), keepPlaying(() => player.withSession())]);
  await relay.close();
} else {
  await keepPlaying(() => player.underRun());
}
process.exit(0);
