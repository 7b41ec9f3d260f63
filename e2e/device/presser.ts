// A process that puts a finger down and keeps it there, for a test to kill. Its argument is the phone's UDID.
import { setTimeout as sleep } from "node:timers/promises";
import { linkPhones, tap } from "./links.ts";

const { links } = await linkPhones([{ name: "phone", udid: process.argv[2] }], process.env);
while (links.phone.status.condition.state !== "ready") await sleep(20);
await tap(links.phone.driver(), { x: 120, y: 30 }, 60_000, 60_000);
