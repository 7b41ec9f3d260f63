import { setFlagsFromString } from "node:v8";
import { runDaemon } from "../daemon/daemon.ts";

// Keeps the young generation at its first size. On the command line, a V8 flag would void Node's start-up code cache.
setFlagsFromString("--semi-space-growth-factor=1");
// A daemon's time goes on system calls, so optimising its code costs more than it saves.
setFlagsFromString("--no-opt");
runDaemon(process.argv[2] ?? "");
