import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { homeAt } from "@phonefleet/core";
import * as fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { saveSignature, signatureWarning } from "./signatures.ts";
import { chooseTeam, profileExpiry, teamsInCertificates, teamsInXcodeDefaults, toolFailure } from "./signing.ts";

const DAY_MS = 86_400_000;
const folder = mkdtempSync(path.join(tmpdir(), "wda-signing-"));
afterAll(() => rmSync(folder, { recursive: true }));

function certificate(name, team, days) {
  const subject = `/UID=U1/CN=${name}/OU=${team}/O=Example Ltd/C=US`;
  const key = ["-newkey", "rsa:1024", "-nodes", "-keyout", path.join(folder, "key.pem")];
  const args = ["req", "-x509", ...key, "-subj", subject, "-days", String(days)];
  return execFileSync("openssl", args, { encoding: "utf8", stdio: "pipe" });
}

test("the team is the OU of a development certificate that is still valid", () => {
  const keychain = [
    certificate("Apple Development: dev@example.com (PERSON1234)", "TEAM123456", 30),
    certificate("Apple Development: dev@example.com (PERSON1234)", "ENDED12345", 1),
    certificate("Developer ID Application: Example Ltd (OTHER12345)", "OTHER12345", 30),
  ].join("");
  expect(teamsInCertificates(keychain, Date.now() + 2 * DAY_MS)).toEqual([{ id: "TEAM123456", name: "Example Ltd" }]);
});

test("an account without a certificate is found in Xcode's settings", () => {
  const defaults = `IDEProvisioningTeamByIdentifier = { "1F2E" = ( {
      isFreeProvisioningTeam = 1;
      teamID = A1B2C3D4E5;
      teamName = "Example (Personal Team)";
      teamType = "Personal Team"; } ); };`;
  expect(teamsInXcodeDefaults(defaults)).toEqual([{ id: "A1B2C3D4E5", name: "Example (Personal Team)" }]);
});

test("a team is chosen only when there is no doubt", () => {
  const [a, b] = ["AAAAAAAAAA", "BBBBBBBBBB"].map((id) => ({ id, name: "Example" }));
  expect(chooseTeam([a, a])).toBe(a.id);
  expect(chooseTeam([a, b], b.id)).toBe(b.id);
  expect(() => chooseTeam([a, b])).toThrow(/AAAAAAAAAA.*BBBBBBBBBB/);
  expect(() => chooseTeam([])).toThrow("no Apple development team");
  expect(() => chooseTeam([a], "example")).toThrow("not a team id");
});

test("reads the expiry from inside a profile's binary envelope, and refuses other bytes", async () => {
  const plist = `<?xml version="1.0" encoding="UTF-8"?><plist version="1.0"><dict>
    <key>CreationDate</key><date>2027-01-02T10:00:00Z</date>
    <key>ExpirationDate</key><date>2027-01-09T10:00:00Z</date></dict></plist>`;
  const property = fc.property(fc.uint8Array(), fc.uint8Array(), (before, after) => {
    expect(profileExpiry(Buffer.concat([before, Buffer.from(plist), after]))).toEqual(new Date("2027-01-09T10:00:00Z"));
    expect(() => profileExpiry(Buffer.concat([before, after]))).toThrow("no date of expiry");
  });
  await fc.assert(property, { seed: 3, numRuns: 50 });
});

test("a failed build is reported by its error line, with the next step", () => {
  const output = `CompileC a.o\n/x/WebDriverAgent.xcodeproj: error: No Account for Team "A1B2C3D4E5".\n** TEST BUILD FAILED **`;
  expect(toolFailure("xcodebuild", output)).toMatchObject({
    message: 'xcodebuild failed: No Account for Team "A1B2C3D4E5".',
    hint: expect.stringContaining("Accounts"),
  });
});

test("warns from three days before a signature expires", () => {
  const home = homeAt(folder);
  const phone = { alias: "alpha", udid: "00008110-001A2B3C4D5E6F70" };
  const ends = Date.UTC(2027, 0, 9);
  expect(signatureWarning(home, phone, ends)).toBeUndefined();
  saveSignature(home, phone.udid, {
    version: 1,
    bundle_id: "a.b",
    team: "T",
    expires_at: new Date(ends).toISOString(),
  });
  expect(signatureWarning(home, phone, ends - 4 * DAY_MS)).toBeUndefined();
  expect(signatureWarning(home, phone, ends - 2 * DAY_MS)).toMatch(/alpha expires at 2027-01-09/);
  expect(signatureWarning(home, phone, ends + 1)).toMatch(/expired at .* `phonefleet wda install alpha`/);
});
