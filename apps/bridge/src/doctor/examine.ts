import type { PhoneSummary } from "@phonefleet/api";
import { type Home, loadConfig, Roster } from "@phonefleet/core";
import type { AttachedPhone } from "@phonefleet/device";
import { connectFromCli } from "../cli/connection.ts";
import { findAttachedPhones } from "../setup.ts";
import { type Finding, failureFrom, ok, type Verdict } from "./finding.ts";
import { checkFfmpeg, checkOcr, checkQueue } from "./host-checks.ts";
import {
  checkAttached,
  checkCapture,
  checkConfigured,
  checkStates,
  checkTrust,
  checkWebDriverAgent,
  settledPhones,
} from "./phone-checks.ts";

export interface Examination {
  findings: Finding[];
  attached: AttachedPhone[];
  phones: PhoneSummary[];
}

type Check = () => Verdict | Verdict[] | Promise<Verdict | Verdict[]>;

/** Walks the chain from Node to the queue. It stops where a failure leaves nothing further to test. */
export async function examine(home: Home, onFinding: (finding: Finding) => void): Promise<Examination> {
  const examination: Examination = { findings: [], attached: [], phones: [] };

  async function passes(check: string, run: Check): Promise<boolean> {
    const verdicts = [await Promise.resolve().then(run).catch(failureFrom)].flat();
    for (const verdict of verdicts) {
      examination.findings.push({ check, ...verdict });
      onFinding({ check, ...verdict });
    }
    return verdicts.every(({ status }) => status !== "failure");
  }

  const config = loadConfig(home);
  const roster = new Roster(config);
  // The launcher has already refused a Node that is too old.
  await passes("Node", () => ok(process.versions.node));
  const isAttached = await passes("usbmuxd", async () => {
    examination.attached = await findAttachedPhones();
    return checkAttached(examination.attached);
  });
  if (!isAttached) return examination;
  await passes("trust", () => checkTrust(examination.attached, roster));
  if (!(await passes("config", () => checkConfigured(examination.attached, roster)))) return examination;

  const client = await connectFromCli();
  const phones = await settledPhones(client);
  examination.phones = phones;
  const ready = phones.filter(({ state }) => state === "ready");
  const tunnelled = ready.filter(({ driver }) => driver === "coredevice");

  await passes("connection", () => checkStates(phones, ["offline", "connecting", "quarantined"], ready));
  await passes("Developer Mode", () => checkStates(phones, ["developer_mode_off"], ready));
  await passes("tunnel daemon", () => checkStates(phones, ["no_tunnel"], tunnelled));
  await passes("developer image", () => checkStates(phones, ["no_developer_image"], tunnelled));
  await passes("capture", () => checkCapture(client, ready));
  await passes("OCR", () => checkOcr(home, config));
  await passes("WebDriverAgent", () => checkWebDriverAgent(home, phones));
  await passes("ffmpeg", checkFfmpeg);
  await passes("queue", () => checkQueue(client));
  return examination;
}
