import { homedir, release } from "node:os";
import { escapeForPattern, type Home, VERSION } from "@phonefleet/core";
import type { Examination } from "./examine.ts";

/** A report that can be attached to a bug. It has no screens, and whatever names a person, phone or host is replaced. */
export function reportText(home: Home, { findings, attached, phones }: Examination): string {
  const udids = [...new Set([...phones, ...attached].map(({ udid }) => udid))];
  const labelOf = (udid: string) => `phone ${udids.indexOf(udid) + 1}`;
  const replacements = new Map<string, string>([
    [home.stateDir, "STATE"],
    [home.configDir, "CONFIG"],
    [homedir(), "~"],
    ...udids.map((udid) => [udid, labelOf(udid)] as const),
    ...attached.map(({ udid, name = udid }) => [name, labelOf(udid)] as const),
    ...phones.map(({ udid, alias }) => [alias, labelOf(udid)] as const),
  ]);

  const phoneLines = udids.map((udid) => {
    const { model, ios_version } = attached.find((phone) => phone.udid === udid) ?? {};
    const { state = "not configured", driver } = phones.find((phone) => phone.udid === udid) ?? {};
    return [`${labelOf(udid)}: ${state}`, model, ios_version && `iOS ${ios_version}`, driver]
      .filter(Boolean)
      .join(", ");
  });
  const findingLines = findings.map(
    ({ check, status, detail }) => `${status} ${check}: ${scrub(detail, replacements)}`,
  );
  const host = `Phonefleet ${VERSION}, Node ${process.versions.node}, ${process.platform} ${release()} ${process.arch}`;
  return `${[host, "", ...phoneLines, "", ...findingLines].join("\n")}\n`;
}

/** Any URL, UDID-like id or address with a port, since a cause may name a server or another phone. */
const ADDRESSES = /\w+:\/\/\S+|\b[\dA-F]{8}-?[\dA-F]{16,32}\b|\S+:\d{2,5}\b|(?<=ENOTFOUND |EAI_AGAIN )\S+/gi;

function scrub(text: string, replacements: Map<string, string>): string {
  const longestFirst = [...replacements.keys()].filter(Boolean).sort((a, b) => b.length - a.length);
  const names = longestFirst.map(escapeForPattern).join("|");
  const wholeWords = new RegExp(`(?<![\\p{L}\\p{N}])(?:${names})(?![\\p{L}\\p{N}])`, "gu");
  return text.replace(wholeWords, (name) => replacements.get(name) ?? "").replace(ADDRESSES, "ADDRESS");
}
