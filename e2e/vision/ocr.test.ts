import { execFile } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { Deadline, homeAt, ocrSchema } from "@phonefleet/core";
import { OcrClient, outlineFromOcr, stopOcr, warmOcr } from "@phonefleet/vision";
import * as fc from "fast-check";
import sharp from "sharp";
import { afterAll, describe, expect, test } from "vitest";
import { drawList, drawScreen, ROW_POINTS } from "./screens.ts";

const folder = mkdtempSync(path.join(tmpdir(), "ocr-"));
const home = homeAt(folder);
const otherHomes = [];
const config = ocrSchema.parse({});
const inTime = (work) => Deadline.run(80_000, work);

afterAll(async () => {
  await Promise.all([home, ...otherHomes].map((one) => stopOcr(one)));
  rmSync(folder, { recursive: true });
});

async function readWith(client, image) {
  const page = await inTime((deadline) => client.read(image, {}, deadline));
  return outlineFromOcr(page, { width: 390, height: 844 }).elements;
}

async function readCold(image, { settings = config, at = home } = {}) {
  const client = new OcrClient(at, settings);
  return readWith(client, await image).finally(() => client.close());
}

const texts = (elements) => elements.map(({ text }) => text);
const warm = (settings = config, at = home) => inTime((deadline) => warmOcr(at, settings, deadline));
const drawLines = (lines) => drawScreen((pen) => lines.forEach((line, row) => pen.fillText(line, 20, 120 + row * 40)));

describe("reading", () => {
  test("labels and values are separate lines, with their spaces and without the chevrons", async () => {
    const rows = [
      ["iOS Version", "17.4.1"],
      ["Allow Full Access", "Off"],
      ["Followers", "1,413"],
      ["Songs", "0"],
      ["Model Name", "iPhone 16 Pro"],
    ];
    const elements = await readCold(drawList(rows));
    expect(texts(elements)).toEqual(["Options", ...rows.flat()]);
    expect(Math.abs(elements[1].y - 126)).toBeLessThanOrEqual(2);
  });

  test("each digit of a keypad is its own line", async () => {
    const digits = Array.from("1234567890");
    const keypad = drawScreen((pen) => {
      pen.font = "34px Inter";
      digits.forEach((digit, index) => pen.fillText(digit, 80 + (index % 3) * 105, 300 + Math.floor(index / 3) * 95));
    });
    expect(texts(await readCold(keypad))).toEqual(digits);
  });

  test("grey words in a black line are read with it", async () => {
    const parts = [
      ["black", "Posted by Ann "],
      ["#8a8a8e", "on Friday "],
      ["#c5c5c7", "at 10:45"],
    ];
    const line = drawScreen((pen) => {
      let left = 20;
      for (const [colour, words] of parts) {
        pen.fillStyle = colour;
        pen.fillText(words, left, 200);
        left += pen.measureText(words).width;
      }
    });
    expect(texts(await readCold(line))).toEqual(["Posted by Ann on Friday at 10:45"]);
  });

  test("words and numbers are read letter for letter in any size, shade and scale", async () => {
    const words =
      "All Info Billing Wi-Fi office Zürich façade señor COX ID we'll (draft) 50% $4.99 a@b.co Quiz, yes? 12:30";
    const number = fc.oneof(
      fc.nat(9_999_999).map((value) => value.toLocaleString("en-US")),
      fc.array(fc.nat(120), { minLength: 2, maxLength: 3 }).map((parts) => parts.join(".")),
    );
    const word = fc.constantFrom(...words.split(" "));
    const line = fc.tuple(fc.oneof(word, number), fc.oneof(word, number)).map((pair) => `Item ${pair.join(" ")}`);
    const screen = fc.record({
      lines: fc.array(line, { minLength: 12, maxLength: 12 }),
      size: fc.integer({ min: 13, max: 22 }),
      scale: fc.constantFrom(2, 3),
      colours: fc.constantFrom(["black", "white"], ["#8a8a8e", "white"], ["white", "#1c1c1e"], ["#007aff", "#f2f2f7"]),
    });
    for (const { lines, size, scale, colours } of await fc.sample(screen, { seed: 11, numRuns: 8 })) {
      const image = drawScreen((pen) => {
        const [ink, paper] = colours;
        pen.fillStyle = paper;
        pen.fillRect(0, 0, 390, 844);
        pen.fillStyle = ink;
        pen.font = `${size}px Inter`;
        for (const [row, text] of lines.entries()) pen.fillText(text, 16 + row / 7, 120 + row * 48);
      }, scale);
      expect.soft(texts(await readCold(image)), `${size} points at ${scale}x`).toEqual(lines);
    }
  });

  test("a caret does not spoil the letter before it", async () => {
    const typed = drawScreen((pen) => {
      pen.fillText("See you at six", 20, 200);
      pen.fillStyle = "#007aff";
      pen.fillRect(20 + pen.measureText("See you at six").width, 183, 2, 22);
    });
    expect(texts(await readCold(typed))).toEqual(["See you at six"]);
  });

  test.for([
    ["German", ["Töne und Haptik", "Schließen", "Zurück"]],
    ["French", ["Boîte de réception", "Mise à jour", "Français"]],
    ["Spanish", ["Contraseñas", "Información", "Categorías"]],
  ])("%s keeps its letters with no language given", async ([, lines]) => {
    expect(texts(await readCold(drawLines(lines)))).toEqual(lines);
  });

  test("Japanese is read with no language given", async () => {
    // Drawn with Noto Sans CJK, which is too large to depend on.
    const image = readFileSync(new URL("japanese.png", import.meta.url));
    const lines = [
      "機内モード",
      "画面表示と明るさ",
      "ソフトウェアアップデート",
      "パスワードを入力してください",
      "通知を許可",
    ];
    expect(texts(await readCold(image))).toEqual(lines);
  });

  test("black text on a transparent picture is read", async () => {
    const transparent = sharp(await drawLines(["General"])).unflatten();
    expect(texts(await readCold(transparent.png().toBuffer()))).toEqual(["General"]);
  });

  test("a picture of one pixel has no text, and other bytes are refused", async () => {
    const pixel = { data: new Uint8Array(3), width: 1, height: 1, channels: 3 };
    expect(await readCold(pixel)).toEqual([]);
    await expect(readCold(Buffer.from("not a picture"))).rejects.toMatchObject({ code: "invalid_argument" });
  });

  test("a frame read after others gives what it gives when read alone", async () => {
    const labels = "Airplane Battery Camera Display Focus General Health Keyboard Location Messages Network Privacy";
    const rows = `${labels} Reminders Sounds Storage Translate Wallet Weather`.split(" ").map((label) => [label, "On"]);
    const step = fc.record({
      scroll: fc.constantFrom(0, 0, 7, -31, 44 + 1 / 3, 130),
      row: fc.integer({ min: 3, max: 14 }),
      value: fc.constantFrom("On", "Off", "18", "13", "16", ""),
      title: fc.constantFrom("Options", "Options", "Option 8"),
    });
    for (const barOpacity of [1, 0.9]) {
      const phone = new OcrClient(home, config);
      let offset = 0;
      for (const { scroll, row, value, title } of await fc.sample(step, { seed: 7 + barOpacity * 10, numRuns: 8 })) {
        offset = Math.abs(offset + scroll) % (4 * ROW_POINTS);
        rows[row][1] = value;
        const image = await drawList(rows, { offset, title, barOpacity });
        const [after, alone] = [await readWith(phone, image), await readCold(image)];
        // What the bar's edge or the screen's cuts in half may read as anything.
        const whole = (elements) => elements.filter(({ y }) => y > 112 && y < 830);
        expect(texts(whole(after))).toEqual(texts(whole(alone)));
        expect(texts(after).join()).toContain(title);
        const label = after.find(({ text }) => text === rows[row][0]);
        const beside = after.filter((other) => other !== label && Math.abs(other.y - label?.y) < 8);
        if (label && whole([label]).length > 0) expect(texts(beside).join()).toBe(value);
      }
      phone.close();
    }
  });

  test("`phonefleet ocr` prints an image's lines, and names what is wrong with its arguments", async () => {
    const file = path.join(folder, "screen.png");
    writeFileSync(file, await drawLines(["Software Update"]));
    const program = fileURLToPath(new URL("../../bin/phonefleet.mjs", import.meta.url));
    const env = { ...process.env, PHONEFLEET_HOME: folder };
    const run = (...args) =>
      new Promise((resolve) => {
        execFile(process.execPath, [program, "ocr", ...args, "--json"], { env }, (_, out) => resolve(JSON.parse(out)));
      });
    expect(await run(file)).toMatchObject({ width: 1170, lines: [{ text: "Software Update" }] });
    expect(await run(`${file}.missing`)).toMatchObject({ error: { code: "not_found" } });
    expect(await run(file, "--lang", "tlh")).toMatchObject({ error: { code: "invalid_argument" } });
  });
});

describe("the pool", () => {
  function anotherHome() {
    otherHomes.push(homeAt(mkdtempSync(path.join(folder, "h"))));
    return otherHomes.at(-1);
  }

  // These mostly wait, so each has a pool of its own and they run at once.
  test.concurrent("is replaced after it is killed or stopped, and the frame is still read", async () => {
    const phone = new OcrClient(home, config);
    for (const [signal, line] of [
      ["SIGKILL", "About"],
      ["SIGSTOP", "Legal"],
    ]) {
      const { pid } = await inTime((deadline) => phone.warm(deadline));
      process.kill(pid, signal);
      expect(texts(await readWith(phone, await drawLines([line])))).toEqual([line]);
      expect((await warm()).pid).not.toBe(pid);
    }
    phone.close();
  });

  test.concurrent("is one process however many start it at once, reads on WebAssembly too, and ends when idle", async (context) => {
    const at = anotherHome();
    const settings = ocrSchema.parse({ backend: "wasm", threads: 1, idle_s: 3 });
    const image = await drawLines(["General"]);
    const [elements, ...pools] = await Promise.all([
      readCold(image, { settings, at }),
      warm(settings, at),
      warm(settings, at),
    ]);
    expect(texts(elements)).toEqual(["General"]);
    expect(pools[0]).toMatchObject({ backend: "wasm", pid: pools[1].pid });
    await context.expect.poll(() => existsSync(path.join(at.stateDir, "ocr.pid")), { timeout: 30_000 }).toBe(false);
  });

  test.concurrent("says so when the configured models cannot be loaded", async () => {
    const missing = path.join(folder, "missing.onnx");
    const settings = ocrSchema.parse({ models: { detection: missing, recognition: missing, dictionary: missing } });
    await expect(warm(settings, anotherHome())).rejects.toMatchObject({
      code: "unsupported",
      message: expect.stringContaining("missing.onnx"),
    });
  });
});
