import { runPool } from "../pool/server.ts";

runPool(JSON.parse(process.argv[2] ?? ""));
