import { runDaemon } from "../daemon/daemon.ts";

runDaemon(process.argv[2] ?? "");
