import { describe, test } from "vitest";
import { PHONES, useMixedFleet } from "./support.ts";

const rig = useMixedFleet();

const namesOf = (icons) => icons.map(({ name }) => name);

// Gestures here are long holds, so the two phones go side by side.
describe.concurrent.each(PHONES)("on $driver", ({ phone }) => {
  const { call, fault, truth, configure, reset } = rig.on(phone);
  const home = async () => (await truth()).home;
  const alone = (name, run) =>
    test(name, { concurrent: false, timeout: 240_000 }, (context) => reset().then(() => run(context)));

  alone("the map has every page, folder, widget and badge, and the dock", async ({ expect }) => {
    await fault("launch", { app: "Notes" });
    const { pages, dock, note } = await call("map_home_screen");
    const { home: real, controls } = await truth();
    expect(note).toBeUndefined();
    expect(pages.map(namesOf)).toEqual(real.pages.map((page) => page.map((item) => item.folder ?? item)));
    expect(namesOf(dock)).toEqual(real.dock);
    expect(pages[0][0]).toMatchObject({ kind: "widget", name: "Batteries" });
    expect(namesOf(pages[0].at(-1).apps)).toEqual(["Calculator", "Compass", "Voice Memos"]);
    const badged = [...pages.flat(), ...dock].filter(({ badge }) => badge);
    expect(badged).toMatchObject([{ name: "Messages" }, { name: "Mail", badge: 12 }]);
    for (const { name, x, y } of [...pages[0], ...dock].filter(({ kind }) => kind === "app")) {
      const drawn = controls.find(({ label }) => label === name);
      expect(Math.hypot(x - drawn.x, y - drawn.y), name).toBeLessThan(8);
    }
  });

  alone("an icon is moved to a place on another page", async ({ expect }) => {
    const { pages } = await call("move_icon", { icon: "Blocks", page: 2, position: 2 });
    const expected = ["Weather", "Blocks", "Reminders", "Files", "Health", "Pantry"];
    expect(pages.slice(1).map(namesOf)).toEqual([expected]);
    expect((await home()).pages.slice(1)).toEqual([expected]);
    expect((await truth()).page).toBe("Home");
  });

  alone("icons go from the dock to a folder, and from a folder to the dock", async ({ expect }) => {
    await call("move_icon", { icon: "Music", folder: "Utilities" });
    await call("move_icon", { icon: "com.apple.compass", dock: true, position: 1 });
    const { dock, pages } = await home();
    expect(dock).toEqual(["Compass", "Phone", "Mail", "Camera"]);
    expect(pages[0].at(-1).apps).toEqual(["Calculator", "Voice Memos", "Music"]);
  });

  alone("a move that cannot be made sends nothing", async ({ expect }) => {
    const refuses = (args, code) => expect(call("move_icon", args)).rejects.toMatchObject({ code, delivered: "no" });
    await refuses({ icon: "Nowhere", page: 1 }, "not_found");
    for (const place of [{}, { page: 9 }, { dock: true }, { page: 2, position: 9 }, { page: 1, dock: true }]) {
      await refuses({ icon: "Notes", ...place }, "invalid_argument");
    }
    expect(await call("move_icon", { icon: "Calendar", page: 1, position: 2 })).toMatchObject({ delivered: "no" });
    configure({ allowed_apps: ["com.apple.mobilenotes"] });
    await refuses({ icon: "Notes", page: 2 }, "denied");
    expect((await truth()).inputs).toEqual([]);
  });

  alone("a removed icon's app stays installed", async ({ expect }) => {
    const { pages } = await call("remove_icon", { icon: "Chirp" });
    expect(namesOf(pages[0])).not.toContain("Chirp");
    const { home: real, installed, effects } = await truth();
    expect(real.pages[0]).not.toContain("Chirp");
    expect(installed).toContain("com.example.chirp");
    expect(effects).toEqual([]);
  });

  alone("nothing is touched behind an alert", async ({ expect }) => {
    await fault("alert", { title: "Remove “Chirp”?", buttons: ["Delete App", "Cancel"] });
    await expect(call("remove_icon", { icon: "Chirp" })).rejects.toThrow("An alert covers the screen");
    expect((await truth()).inputs.map(({ kind }) => kind)).toEqual(["button"]);
  });

  alone("the page editor opens", async ({ expect }) => {
    expect(await call("open_page_editor")).toMatchObject({ changed: "yes" });
    expect((await truth()).page).toBe("Edit Pages");
  });
});
