import { execFile } from "node:child_process";
import { promisify } from "node:util";
import type { Client } from "@phonefleet/client";
import { type Config, Deadline, type Home } from "@phonefleet/core";
import { warmOcr } from "@phonefleet/vision";
import { failure, ok, type Verdict, warning } from "./finding.ts";

const OCR_START_MS = 60_000;

export async function checkOcr(home: Home, config: Config): Promise<Verdict> {
  const { backend } = await Deadline.run(OCR_START_MS, (deadline) => warmOcr(home, config.ocr, deadline));
  if (backend === "native") return ok("native ONNX Runtime");
  if (config.ocr.backend === "wasm") {
    return warning("set to run on WASM, which is several times slower", "Remove `ocr.backend` from the config.");
  }
  return warning(
    "native ONNX Runtime is not installed, so OCR runs on WASM, which is several times slower",
    "Install Phonefleet again with ONNXRUNTIME_NODE_INSTALL=skip. Intel Macs have no native build.",
  );
}

export async function checkFfmpeg(): Promise<Verdict> {
  const install = process.platform === "darwin" ? "brew install ffmpeg" : "sudo apt install ffmpeg";
  const decoders = await promisify(execFile)("ffmpeg", ["-hide_banner", "-decoders"]).catch(() => undefined);
  if (!decoders) {
    return warning("not on PATH, so live views use stills and nothing can be recorded", `Run \`${install}\`.`);
  }
  if (/ hevc /.test(decoders.stdout)) return ok("decodes HEVC");
  return warning("this build cannot decode HEVC, so live views use stills", `Run \`${install}\`.`);
}

export async function checkQueue(client: Client): Promise<Verdict> {
  const { store, problems } = await client.queues();
  if (problems.length === 0) return ok(store === "redis" ? "Redis or Valkey answers" : "embedded");
  const fix = "Check that the server at queue.url runs, or remove queue.url to use the embedded store.";
  return failure(problems.join(" "), store === "redis" ? fix : undefined);
}
