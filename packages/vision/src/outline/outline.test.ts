import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { boundElements } from "./build.ts";
import { RowCollector } from "./collect.ts";
import { diffOutlines, findAgain } from "./difference.ts";
import { extractValue, parseCount } from "./extract.ts";
import { isHomeScreen, tapPoint } from "./home.ts";
import { findSaid, findText, matchOne } from "./match.ts";

const at = (text, x, y, more = {}) => ({ role: "text", text, x, y, width: 60, height: 16, ...more });
const screen = (elements) => ({ width: 390, height: 844, elements });
const column = (...texts) => texts.map((text, index) => at(text, 60, 120 + index * 44));
const withCode = (code) => expect.objectContaining({ code });

describe("matching", () => {
  test("ignores case, spacing, accents and the kind of dash or quote", () => {
    const elements = column("Wi‑Fi", "Général", "Don’t Allow", "Straße", "ガス", "カス");
    const found = ["wi-fi", "GENERAL", "don'tallow", "strasse", "カス"].map((text) => matchOne(elements, text).text);
    expect(found).toEqual(["Wi‑Fi", "Général", "Don’t Allow", "Straße", "カス"]);
  });

  test("prefers an exact match, and never picks a part of a word", () => {
    expect(matchOne(column("Screen Time", "Time"), "time").text).toBe("Time");
    expect(() => matchOne(column("Following", "Unfollow"), "Follow")).toThrow("It shows: Following; Unfollow");
    expect(findText(column("Disconnected"), "Connected")).toEqual([]);
    expect(() => matchOne(column("Edit", "Edit"), "Edit")).toThrow(withCode("ambiguous"));
  });

  test.for([
    ["Allow", "Don’t Allow"],
    ["Connected", "Not Connected"],
    ["erlauben", "Nicht erlauben"],
    ["autoriser", "Ne pas autoriser"],
    ["允许", "不允许"],
    ["关注", "取消关注"],
    ["許可", "許可しない"],
    ["On", "Once"],
    ["Item 3", "Item 30"],
    ["17.1", "iOS 17.10"],
    ["5", "$5.99"],
    ["99", "$5.99"],
    ["41", "9:41"],
  ])("%s is neither said nor tapped in %s", ([text, label]) => {
    expect(findSaid(column(label), text)).toEqual([]);
    expect(() => matchOne(column(label), text)).toThrow(withCode("not_found"));
  });

  test.for([
    ["Allow", "Allow Once"],
    ["Wi-Fi", "Casino Wi-Fi"],
    ["Save", "No, save it"],
    ["17.10", "iOS 17.10."],
    ["3", "Items 2, 3, 4"],
    ["$5.99", "Total: $5.99"],
  ])("%s is said in %s", ([text, label]) => {
    expect(findSaid(column(label), text)).toHaveLength(1);
  });

  test("words within a line that OCR read are touched where they stand", () => {
    const line = at("Terms of Service and Privacy Policy", 195, 700, { width: 300, confidence: 1 });
    const xOf = (text) => tapPoint(line, screen([line]), { home: false, text }).x;
    expect([xOf("Terms of Service"), xOf("Privacy Policy"), xOf(line.text)]).toEqual([115, 280, 195]);
  });

  test("a button of an alert over the home screen is touched itself, not the one above it", () => {
    const stacked = [at("Delete App", 195, 420), at("Cancel", 195, 464)];
    const paired = [at("20% battery remaining", 195, 420, { width: 170 }), at("Close", 140, 464)];
    const besideLabel = [at("Beta", 195, 420, { width: 35 }), at("Gamma", 195, 464), at("Maps", 50, 464)];
    const menu = [at("Share", 95, 420, { width: 50 }), at("Remove", 100, 464)];
    for (const alert of [stacked, paired, besideLabel, menu]) {
      expect(tapPoint(alert[1], screen(alert), { home: true }).y).toBe(464);
    }
  });

  test("a label in an open folder taps its icon too", () => {
    const folder = screen([at("Utilities", 195, 270), at("Calculator", 103, 392), at("Compass", 195, 392)]);
    expect(folder.elements.map((one) => tapPoint(one, folder, { home: false }).y)).toEqual([270, 352, 352]);
  });

  test("a home screen's label taps the icon above it", () => {
    const home = screen([at("Photos", 60, 150), at("Maps", 150, 150), at("Settings", 240, 150)]);
    expect(isHomeScreen(home)).toBe(true);
    expect(isHomeScreen(screen(column("Photos", "Maps", "Settings")))).toBe(false);
    expect(tapPoint(home.elements[2], home, { home: true })).toEqual({ x: 240, y: 110 });
  });
});

test("an outline past its bound keeps the controls and says what it left out", () => {
  const elements = [...column("a".repeat(60), "b".repeat(60)), at("Done", 60, 700, { role: "button" })];
  const { elements: kept, note } = boundElements(elements, 110);
  expect(kept).toEqual([elements[0], elements[2]]);
  expect(note).toContain("0 controls and 1 texts");
});

describe("following elements", () => {
  const people = (names, top) =>
    screen(names.flatMap((name, index) => [at(name, 60, top + index * 50), at("Follow", 330, top + index * 50)]));

  test("a difference holds what changed, and not the clock", () => {
    const page = (clock, value) => screen([at(clock, 50, 28), ...column("Wi-Fi", "Sound"), at(value, 330, 120)]);
    const difference = diffOutlines(page("9:41", "On"), page("9:42", "Off"));
    expect(difference).toMatchObject({ added: [{ text: "Off" }], removed: [{ text: "On" }], moved: false });
  });

  test("one of several like buttons is found by its row, and is stale once that row is gone", () => {
    const before = people(["Ana", "Ben", "Cy"], 200);
    const bens = before.elements[3];
    expect(findAgain(bens, before, people(["Ben", "Cy", "Di"], 200))).toMatchObject({ text: "Follow", y: 200 });
    expect(findAgain(bens, before, people(["Ana", "Cy", "Di"], 200))).toBeUndefined();
  });

  test("a row is not found in the title of the page that it opens", () => {
    const before = screen([at("Settings", 195, 70), ...column("General", "Privacy")]);
    const after = screen([at("Settings", 50, 70), at("General", 195, 70), ...column("About", "Storage")]);
    expect(findAgain(before.elements[1], before, after)).toBeUndefined();
  });
});

describe("collecting", () => {
  const pageOf = (rows, offset) => {
    const shown = rows
      .map((text, index) => at(text, 60, 120 + index * 44 - offset))
      .filter(({ y }) => y > 100 && y < 770);
    return screen([at("Inbox", 195, 70), ...shown, at("Compose", 195, 810)]);
  };

  test("a list comes out whole and in order whatever the steps, with its look-alike rows and without its bars", async () => {
    const steps = fc.array(fc.integer({ min: 20, max: 450 }), { minLength: 1, maxLength: 8 });
    const collectsWhole = (sizes, direction) => {
      const rows = Array.from({ length: 60 }, (_, index) => (index % 5 < 2 ? "No subject" : `Message ${index}`));
      const end = 60 * 44 - 640;
      const offsets = [0];
      while (offsets.at(-1) < end) offsets.push(offsets.at(-1) + sizes[offsets.length % sizes.length]);
      if (direction === "up") offsets.reverse();
      const collector = new RowCollector(direction);
      for (const offset of offsets) expect(collector.add(pageOf(rows, offset))).toBe("moved");
      expect(collector.add(pageOf(rows, offsets.at(-1)))).toBe("still");
      expect(collector.rows).toEqual(rows);
    };
    await fc.assert(fc.property(steps, fc.constantFrom("down", "up"), collectsWhole), { seed: 2, numRuns: 60 });
  });

  test("a page that a row opened gives no rows", () => {
    const collector = new RowCollector("down");
    collector.add(screen(column("One", "Two", "Three")));
    expect(collector.add(screen([at("Three", 60, 70), ...column("Sender", "Date")]))).toBe("other_screen");
    expect(collector.rows).toEqual(["One", "Two", "Three"]);
  });
});

describe("extracting", () => {
  const elements = [
    at("iOS Version", 60, 120),
    at("17.10", 330, 120),
    at("Model Name", 60, 164, { role: "cell", value: "iPhone 15" }),
    at("1,413", 100, 300),
    at("38.1M", 200, 300),
    at("posts", 100, 320),
    at("followers", 200, 320),
    at("Code: 007", 60, 500),
  ];

  test.for([
    [{ right_of: "ios version" }, "17.10", undefined],
    [{ right_of: "Model Name" }, "iPhone 15", undefined],
    [{ right_of: "Code" }, "007", undefined],
    [{ above: "posts" }, "1,413", 1413],
    [{ above: "followers" }, "38.1M", 38_100_000],
    [{ below: "1,413" }, "posts", undefined],
    [{ pattern: "iPhone (\\d+)" }, "15", 15],
  ])("%j gives %s", ([query, value, number]) => {
    const found = extractValue(elements, query);
    expect([found.value, found.number]).toEqual([value, number]);
  });

  test("a missing value, several values and an endless pattern are each refused", () => {
    expect(() => extractValue(elements, { right_of: "followers" })).toThrow(withCode("not_found"));
    expect(() => extractValue(elements, { pattern: "\\d+" })).toThrow(withCode("ambiguous"));
    expect(() => extractValue(column(`${"a".repeat(60)}!`), { pattern: "^(a+)+$" })).toThrow("nested repeats");
  });

  test("a number is given only where it is certain", () => {
    const counts = ["1,2 Mio.", "3.5万", "1 234", "1.413", "5m", "4 TB"].map(parseCount);
    expect(counts).toEqual([1_200_000, 35_000, 1234, undefined, undefined, undefined]);
  });
});
