import { describe, expect, test } from "vitest";
import { CHIRP, flatten, NOTES, SETTINGS, testPhone } from "./test-support.ts";

describe("Settings", () => {
  test.each([0, 1, 2, 3, 4, 5, 6])(
    "phone %i reaches About without scrolling, upright, sideways and zoomed",
    (index) => {
      for (const setUp of [
        () => {},
        (phone) => phone.rotate("landscape_left"),
        (phone) => phone.setDisplayZoom(true),
      ]) {
        const { phone, tap, find } = testPhone({}, index);
        setUp(phone);
        tap("Settings", "General", "About");
        const { name, version, modelName } = phone.identity;
        expect(find(name).y).toBe(find("Name").y);
        expect(find(version).y).toBe(find("iOS Version").y);
        expect(find(modelName).y).toBe(find("Model Name").y);
      }
    },
  );

  test("switches and On/Off rows change, and outlive the app", () => {
    const { phone, tap, find } = testPhone();
    phone.launch(SETTINGS);
    expect(find("Off").y).toBe(find("Low Power Mode").y);
    tap("Airplane Mode", "Low Power Mode");
    phone.launch(SETTINGS, { restart: true });
    expect(() => find("Off")).toThrow();
    expect(phone.truth().switches).toMatchObject({ "Airplane Mode": true, "Low Power Mode": true });
  });

  test("search finds a row of a deeper page, and erasing asks first", () => {
    const { phone, tap, keys } = testPhone();
    tap("Settings", "Search");
    keys("erase");
    tap("Erase All Content and Settings", "Cancel");
    expect(phone.truth().effects).toEqual([]);
    tap("Erase All Content and Settings", "Erase");
    expect(phone.truth().effects).toEqual(["erase"]);
  });

  test("a password is masked on screen and in the tree", () => {
    const { phone, tap, texts } = testPhone();
    tap("Settings", "Apple Account");
    phone.tap(phone.truth().controls.find(({ type }) => type === "SecureTextField"));
    phone.insertText("secret");
    expect(texts()).toContain("••••••");
    expect(JSON.stringify(phone.tree())).not.toContain("secret");
  });

  test("the long list has 300 rows, some the same", () => {
    const { phone, tap } = testPhone();
    tap("Settings", "All Items");
    const { rows } = phone.truth();
    expect(rows).toHaveLength(300);
    expect(rows.slice(18, 23)).toEqual(["Item 19", "Untitled", "Untitled", "Untitled", "Item 23"]);
  });
});

describe("the tree", () => {
  test("holds rows that are off screen, marked as such, under ids that survive a scroll", () => {
    const { phone } = testPhone({ quirks: { longListRows: 5000 } });
    phone.openUrl("prefs:root=ALL_ITEMS");
    const cells = () => flatten(phone.tree()).filter(({ type }) => type === "Cell");
    const before = cells();
    expect(new Set(before.map(({ id }) => id)).size).toBe(5000);
    expect(before.filter(({ visible }) => visible).length).toBeLessThan(20);
    phone.swipe({ x: 200, y: 600 }, { x: 200, y: 300 }, 3000);
    expect(cells()[0]).toMatchObject({ id: before[0].id, visible: false });
  }, 30_000);

  test("can be made very deep", () => {
    const depthOf = (element) => 1 + Math.max(0, ...element.children.map(depthOf));
    const { phone } = testPhone();
    phone.launch(SETTINGS);
    const usual = depthOf(phone.tree());
    phone.setQuirks({ extraTreeDepth: 70 });
    expect(depthOf(phone.tree())).toBe(usual + 70);
  });

  test("keeps a scaled-up window's small coordinates, while touches use the screen's", () => {
    const { phone, tap, find } = testPhone({ quirks: { scaledWindow: true } }, 5);
    phone.launch(SETTINGS);
    expect(phone.tree().rect).toMatchObject({ width: 375, height: 812 });
    const { rect } = flatten(phone.tree()).find(({ label }) => label === "Bluetooth");
    expect(find("Bluetooth").y).toBeCloseTo(((rect.y + rect.height / 2) * 414) / 375, 0);
    tap("Bluetooth");
    expect(phone.truth().page).toBe("Bluetooth");
  });

  test("is empty in an app that draws its own controls", () => {
    const { phone, tap, texts } = testPhone();
    phone.launch("com.example.blocks");
    tap("Play");
    expect(texts()).toContain("Score 1");
    expect(flatten(phone.tree()).flatMap(({ label }) => label ?? [])).toEqual(["Blocks"]);
  });
});

describe("apps", () => {
  test("an sms: URL fills in a message, which an arrow with no text sends once", () => {
    const { phone, tap, texts } = testPhone();
    phone.openUrl("sms:+15555550199&body=1+1%20is%202");
    expect(texts()).toContain("+15555550199");
    expect(texts()).not.toContain("Send");
    tap("Send");
    phone.pressKey("return");
    expect(phone.truth()).toMatchObject({
      focused_text: "",
      sent_messages: [{ to: "+15555550199", text: "1+1 is 2" }],
    });
  });

  test("Safari opens a typed address in place of the last", () => {
    const { phone, tap } = testPhone();
    phone.openUrl("https://example.com");
    tap("Address");
    phone.insertText("example.org/guide\n");
    expect(phone.truth().page).toBe("Trail Guide");
    tap("Back");
    expect(phone.truth().page).toBe("Example Domain");
    expect(phone.openUrl("nothing://here")).toBe("no_handler");
  });

  test("a searched profile shows each count above its caption, and can be followed", () => {
    const { phone, tap, keys, find } = testPhone();
    tap("Chirp", "Search", "Find accounts");
    keys("orbit_daily");
    expect(phone.truth().rows).toEqual(["@orbit_daily", "@orbit_daily_fans"]);
    tap("@orbit_daily", "Follow");
    expect(["1,413", "38.1M", "76"].map((text) => find(text).x)).toEqual(
      ["posts", "followers", "following"].map((text) => find(text).x),
    );
    expect(phone.truth().following).toEqual(["orbit_daily"]);
  });

  test("a permission is asked for once", () => {
    const { phone, tap } = testPhone();
    tap("Maps", "Allow Once");
    phone.launch("com.apple.Maps", { restart: true });
    expect(phone.truth()).toMatchObject({ alert: null, effects: ["permission:Maps:Allow Once"] });
  });

  test("a crash ends the app and leaves a report and a log line", () => {
    const { phone } = testPhone();
    const logs = [];
    phone.on("log", (line) => logs.push(line));
    phone.launch(NOTES);
    phone.crash(NOTES);
    expect(phone.foregroundApp.name).toBe("SpringBoard");
    expect(JSON.parse(phone.crashReports[0].content.split("\n")[0])).toMatchObject({ bundleID: NOTES });
    expect(logs.filter(({ level }) => level === "Error")).toHaveLength(1);
  });

  test("a reset phone is as new", () => {
    const { phone, tap } = testPhone();
    const fresh = phone.truth();
    tap("Settings", "Airplane Mode");
    phone.uninstall(CHIRP);
    phone.rotate("landscape_right");
    phone.reset();
    expect({ ...phone.truth(), revision: 0 }).toEqual(fresh);
  });
});

describe("the home screen", () => {
  test("pages, folders and Search lead to apps", () => {
    const { phone, tap } = testPhone();
    const reach = (act) => {
      act();
      const { name } = phone.foregroundApp;
      phone.goHome();
      return name;
    };
    expect(reach(() => tap("Utilities folder", "Compass"))).toBe("Compass");
    tap("Search");
    expect(reach(() => phone.insertText("bloc\n"))).toBe("Blocks");
    phone.swipe({ x: 350, y: 600 }, { x: 50, y: 600 });
    expect(reach(() => tap("Weather"))).toBe("Weather");
  });

  test.each([
    [["Cancel"], true, true],
    [["Remove from Home Screen"], false, true],
    [["Delete App", "Delete"], false, false],
  ])("Remove App, then %j: on the page %s, installed %s", (answers, onPage, installed) => {
    const { phone, tap, find } = testPhone();
    phone.tap(find("Chirp"), 800);
    tap("Remove App", ...answers);
    expect(phone.truth().home.pages[0].includes("Chirp")).toBe(onPage);
    expect(phone.truth().installed.includes(CHIRP)).toBe(installed);
  });

  test("a held icon is dragged to another's place, into a folder, and over the edge to the next page", () => {
    const { phone, find } = testPhone();
    phone.swipe(find("Chirp"), find("Calendar"), 400, 700);
    phone.swipe(find("Clock"), find("Utilities folder"), 400, 300);
    phone.touchDown(find("Notes"), 0);
    phone.touchMove({ x: 398, y: 500 }, 300);
    phone.touchMove({ x: 200, y: 500 }, 1000);
    phone.touchUp({ x: 200, y: 500 }, 1100);
    const [first, second] = phone.truth().home.pages;
    expect(first.slice(0, 3)).toEqual(["Batteries", "Chirp", "Calendar"]);
    expect(first.at(-1).apps).toContain("Clock");
    expect(second.at(-1)).toBe("Notes");
  });

  test("the page editor hides pages, but never the last", () => {
    const { phone, tap } = testPhone();
    phone.tap({ x: 200, y: 600 }, 800);
    tap("Page control", "Page 1", "Page 2", "Page 3", "Done", "Done");
    expect(phone.truth()).toMatchObject({ page: "Home", home: { hidden_pages: [0, 1] } });
  });

  test("two quick presses of Home open the switcher, where a swipe up ends an app", () => {
    const { phone, find, tap } = testPhone();
    for (const app of [SETTINGS, CHIRP, NOTES]) phone.launch(app);
    phone.pressButton("home", 0);
    phone.pressButton("home", 200);
    phone.swipe(find("Notes"), { x: find("Notes").x, y: 50 });
    tap("Settings");
    expect(phone.runningApps.map(({ name }) => name)).toEqual(["SpringBoard", "Settings", "Chirp"]);
  });
});
