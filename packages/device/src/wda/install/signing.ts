import { X509Certificate } from "node:crypto";
import { PhonefleetError } from "@phonefleet/core";
import { parse } from "plist";
import { z } from "zod";

const TEAM_ID = /^[A-Z0-9]{10}$/;
const DEVELOPMENT_CERTIFICATE = /^(Apple Development|iPhone Developer):/;

/** Known failures of xcodebuild and devicectl, each with its next step. */
const FAILURE_HINTS: [RegExp, string][] = [
  [/requires Xcode|unable to find utility/, "Install Xcode, then run `sudo xcode-select -s /Applications/Xcode.app`."],
  [/No Accounts?\b/, "Sign in under Xcode > Settings > Accounts."],
  [/Developer Mode/i, "Turn on Settings > Privacy & Security > Developer Mode on the phone."],
  [/(Failed|cannot be) register/i, "Choose another bundle id with --bundle-id."],
  [/maximum (number of|App ID)/i, "A free account allows three apps on a phone, and ten app ids a week."],
  [/errSecInternalComponent|User interaction is not allowed/, "Run `security unlock-keychain`, as is needed over SSH."],
  [/Unable to find a (destination|device)|was not found/, "Plug the phone in, unlock it and trust this Mac."],
];

export interface Team {
  id: string;
  name: string;
}

/**
 * The teams with a valid development certificate, from the PEM that `security find-certificate` prints. The team id is
 * the certificate's OU. The id in brackets after its name looks the same, and is the person's.
 */
export function teamsInCertificates(pem: string, now = Date.now()): Team[] {
  const blocks = pem.match(/-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----/g) ?? [];
  return blocks.flatMap((block) => {
    const { subject, validTo } = new X509Certificate(block);
    const field = (name: string) => new RegExp(`^${name}=(.*)$`, "m").exec(subject)?.[1] ?? "";
    const isUsable =
      DEVELOPMENT_CERTIFICATE.test(field("CN")) && TEAM_ID.test(field("OU")) && Date.parse(validTo) > now;
    return isUsable ? [{ id: field("OU"), name: field("O") }] : [];
  });
}

/** The teams that Xcode is signed in to, from `defaults read`. A new account has one, but no certificate yet. */
export function teamsInXcodeDefaults(defaults: string): Team[] {
  const entries = defaults.matchAll(/teamID = "?([A-Z0-9]{10})"?;\s*(?:teamName = "?(.*?)"?;)?/g);
  return Array.from(entries, ([, id = "", name = ""]) => ({ id, name }));
}

export function chooseTeam(teams: Team[], wanted?: string): string {
  if (wanted !== undefined) {
    if (TEAM_ID.test(wanted)) return wanted;
    throw new PhonefleetError("invalid_argument", `"${wanted}" is not a team id, which is ten capitals and digits`);
  }
  const distinct = [...new Map(teams.map((team) => [team.id, team])).values()];
  const [only] = distinct;
  if (only && distinct.length === 1) return only.id;
  if (!only) {
    const hint = "Sign in under Xcode > Settings > Accounts. A free Apple account will do.";
    throw new PhonefleetError("not_found", "This Mac has no Apple development team", { hint });
  }
  const choices = distinct.map(({ id, name }) => `${id} (${name})`).join(", ");
  throw new PhonefleetError("ambiguous", `This Mac has several teams: ${choices}`, { hint: "Name one with --team." });
}

/** When a provisioning profile ends. The file is a signed envelope with an XML plist inside. */
export function profileExpiry(profile: Buffer): Date {
  const start = profile.indexOf("<?xml");
  const end = profile.indexOf("</plist>", start);
  const plist = start >= 0 && end > start ? parse(`${profile.toString("utf8", start, end)}</plist>`) : undefined;
  const expiry = z.object({ ExpirationDate: z.date() }).safeParse(plist).data?.ExpirationDate;
  if (!expiry) throw new PhonefleetError("device_error", "The runner's provisioning profile has no date of expiry");
  return expiry;
}

/** Picks the cause out of a tool's output, which runs to thousands of lines. */
export function toolFailure(tool: string, output: string): PhonefleetError {
  const lines = output.trim().split("\n");
  const errors = [...new Set(lines.flatMap((line) => /\berror: *(.+)/i.exec(line)?.[1] ?? []))];
  const cause = (errors.length > 0 ? errors.slice(0, 3) : lines.slice(-3)).join(" ");
  const known = (text: string) => FAILURE_HINTS.find(([sign]) => sign.test(text))?.[1];
  const hint = known(cause) ?? known(output) ?? "Open the WebDriverAgent project in Xcode to see the whole error.";
  return new PhonefleetError("device_error", `${tool} failed: ${cause}`, { hint });
}
