import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import * as fc from "fast-check";
import { afterAll, describe, expect, test } from "vitest";
import { homeAt } from "../paths.ts";
import { Roster } from "../roster.ts";
import { editPhones } from "./edit.ts";
import { loadConfig, parseConfig } from "./load.ts";

const home = homeAt(mkdtempSync(path.join(tmpdir(), "pf-")));
afterAll(() => rmSync(home.configDir, { recursive: true }));

const ALPHA = "00008110-001A2B3C4D5E6F70";
const BRAVO = "00008110-001A2B3C4D5E6F71";
const CLEAN = `# The lab's phones
[defaults]
access = "observe"   # until the audit is over

[phones.alpha] # on the left
udid = "${ALPHA}"
tags = [ "QA" ]
ios_version = "27.0"
`;

function load(content) {
  writeFileSync(home.configFile, content);
  return loadConfig(home);
}

describe("reading", () => {
  test("a byte-order mark and CRLF change nothing", () => {
    expect(load(`\ufeff${CLEAN.replaceAll("\n", "\r\n")}`)).toEqual(load(CLEAN));
  });

  test.each([
    ["UTF-16", Buffer.from(`\ufeff${CLEAN}`, "utf16le"), /not UTF-8/],
    ["a misspelt key", CLEAN.replace("access", "acess"), /"acess"; the valid names are: driver, access/],
    ["a wrong value", CLEAN.replace("observe", "look"), /defaults.access: must be one of: observe, confirm, full/],
    ["a missing quote", CLEAN.replace('"observe"', '"observe'), /phonefleet.toml:3:/],
    ["one phone under two aliases", `${CLEAN}[phones.b]\nudid = "${ALPHA.toLowerCase()}"`, /alpha and b .* same UDID/],
    ["two phones under one alias", `${CLEAN}[phones.Alpha]\nudid = "${BRAVO}"`, /same alias/],
    ["a later format", `version = 2\n${CLEAN}`, /version: must be one of: 1/],
  ])("%s is refused with its cause", (_, content, cause) => {
    expect(() => load(content)).toThrow(cause);
  });

  test("any damage gives a config or a coded error", async () => {
    const property = fc.property(fc.nat(CLEAN.length), fc.nat(8), fc.string(), (at, length, inserted) => {
      try {
        parseConfig(CLEAN.slice(0, at) + inserted + CLEAN.slice(at + length), home);
        return true;
      } catch (error) {
        return error.code === "invalid_argument";
      }
    });
    await fc.assert(property, { seed: 2, numRuns: 500 });
  });
});

describe("the roster", () => {
  const roster = new Roster(parseConfig(`${CLEAN}[phones.bravo]\nudid = "${BRAVO}"\naccess = "full"`, home));

  test("finds a phone by alias or UDID in any letter case", () => {
    expect(roster.resolve("ALPHA").udid).toBe(ALPHA);
    expect(roster.resolve(BRAVO.toLowerCase().replace("-", "")).alias).toBe("bravo");
  });

  test("never picks one of several", () => {
    expect(() => roster.resolve(undefined)).toThrow("The phones are: alpha, bravo");
    expect(() => roster.resolve("alph")).toThrow("The phones are: alpha, bravo");
  });

  test("a phone's own setting outranks the defaults, and its version is a tag", () => {
    expect(roster.phones.map(({ settings }) => settings.access)).toEqual(["observe", "full"]);
    expect(roster.tagged("IOS-27")).toMatchObject([{ alias: "alpha", tags: ["qa", "ios-27", "ios-27.0"] }]);
  });
});

describe("editing", () => {
  const text = () => readFileSync(home.configFile, "utf8");

  test.each(["\n", "\r\n"])("adding a phone keeps every line as it was (%j)", async (newline) => {
    const before = CLEAN.replaceAll("\n", newline);
    load(before);
    await editPhones(home, { add: { bravo: { udid: BRAVO } } });
    expect(text()).toBe(before + `\n[phones.bravo]\nudid = "${BRAVO}"\n`.replaceAll("\n", newline));
  });

  test("renaming changes the name alone", async () => {
    load(`${CLEAN}[phones.alpha.vars]\nuser = "alpha"\n`);
    await editPhones(home, { rename: { from: "alpha", to: "till" } });
    expect(text()).toBe(`${CLEAN.replace("phones.alpha", "phones.till")}[phones.till.vars]\nuser = "alpha"\n`);
  });

  test("phones written as inline tables can be renamed too", async () => {
    load(`# mine\n[phones]\nalpha = { udid = "${ALPHA}" }\n`);
    await editPhones(home, { rename: { from: "alpha", to: "till" } });
    expect(Object.keys(loadConfig(home).phones)).toEqual(["till"]);
    expect(text()).toContain("# mine");
  });

  test("a broken config is never overwritten", async () => {
    writeFileSync(home.configFile, "[phones\n");
    await expect(editPhones(home, { add: { bravo: { udid: BRAVO } } })).rejects.toThrow("phonefleet.toml:1");
    expect(text()).toBe("[phones\n");
  });
});
