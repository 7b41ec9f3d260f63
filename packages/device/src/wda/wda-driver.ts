import type { Duplex } from "node:stream";
import { type Certainty, type Deadline, type Orientation, PhonefleetError, SPRINGBOARD } from "@phonefleet/core";
import type * as D from "../driver.ts";
import type { DeviceServices, Place } from "../services.ts";
import { touchActions } from "./actions.ts";
import { unexpectedReply, type WdaClient, wdaErrorName } from "./client.ts";
import { buttonCommand, textOfKeys, typingParts } from "./keys.ts";
import { checkReady, findRunner } from "./runner.ts";
import { MJPEG_PORT, playMjpeg, WdaScreen } from "./screen.ts";
import { alertButtons, TreeReader } from "./tree.ts";

const OWN_CAPABILITIES: D.Capability[] = ["tree", "video", "alerts", "pasteboard", "orientation", "location"];

const ORIENTATION_NAMES: Record<Orientation, string> = {
  portrait: "PORTRAIT",
  landscape_left: "LANDSCAPE",
  landscape_right: "UIA_DEVICE_ORIENTATION_LANDSCAPERIGHT",
  upside_down: "UIA_DEVICE_ORIENTATION_PORTRAIT_UPSIDEDOWN",
};

export class WdaDriver implements D.Driver {
  readonly name = "wda";
  readonly services: DeviceServices;
  readonly #context: D.DriverContext;
  readonly #client: WdaClient;
  readonly #trees: TreeReader;
  readonly #screen: WdaScreen;
  readonly #videos = new Set<Duplex>();

  constructor(context: D.DriverContext, client: WdaClient) {
    this.services = context.services;
    this.#context = context;
    this.#client = client;
    this.#trees = new TreeReader(client);
    this.#screen = new WdaScreen(client, this.#trees);
  }

  get capabilities(): D.Capability[] {
    return [...new Set([...OWN_CAPABILITIES, ...this.services.capabilities])];
  }

  probe(deadline: Deadline): Promise<void> {
    return checkReady(this.#client, deadline);
  }

  close(): void {
    this.#client.close();
    for (const socket of this.#videos) socket.destroy();
  }

  display(deadline: Deadline): Promise<D.Display> {
    return this.#screen.display(deadline);
  }

  still(deadline: Deadline): Promise<D.Still> {
    return this.#screen.still(deadline);
  }

  tree({ maxDepth }: { maxDepth?: number }, deadline: Deadline): Promise<D.RawTree> {
    return this.#trees.read(maxDepth, deadline);
  }

  async video(sink: D.VideoSink, deadline: Deadline): Promise<D.Video> {
    const socket = await this.#context.connect(MJPEG_PORT, deadline);
    this.#videos.add(socket);
    socket.once("close", () => this.#videos.delete(socket));
    return playMjpeg(socket, sink);
  }

  async touch(strokes: readonly D.Stroke[], _display: D.Display, deadline: Deadline): Promise<D.Delivery> {
    await this.#input("/actions", touchActions(strokes), deadline);
    return "yes";
  }

  async pressButton(button: D.Button, deadline: Deadline): Promise<D.Delivery> {
    const { path, body } = buttonCommand(button);
    await this.#input(path, body, deadline);
    if (button === "home") this.#trees.endRest();
    return "yes";
  }

  async pressKeys(chords: readonly D.Chord[], deadline: Deadline): Promise<D.Delivery> {
    return this.typeText(textOfKeys(chords), deadline);
  }

  /** XCTest types any text, so only half a surrogate pair is beyond it. */
  canType(text: string): boolean {
    return !/\p{Cs}/u.test(text);
  }

  async typeText(text: string, deadline: Deadline): Promise<D.Delivery> {
    if (!this.canType(text)) throw new PhonefleetError("invalid_argument", "The text holds half of a character");
    const { settings } = this.#context;
    for (const [index, part] of typingParts(text, settings).entries()) {
      try {
        const gapMs = settings.key_gap_ms + Math.random() * settings.jitter_ms;
        if (index > 0 && gapMs > 0) await deadline.sleep(gapMs);
        await this.#input("/wda/keys", { value: [part] }, deadline);
      } catch (error) {
        throw index === 0 ? error : PhonefleetError.from(error).with({ delivered: "unknown" });
      }
    }
    return "yes";
  }

  async launch(bundleId: string, { restart }: { restart?: boolean }, deadline: Deadline): Promise<void> {
    const wasEnded = restart && (await this.terminate(bundleId, deadline));
    try {
      await this.#input("/wda/apps/launch", { bundleId }, deadline);
    } catch (cause) {
      const error = PhonefleetError.from(cause);
      if (wasEnded) throw error.with({ delivered: "unknown" });
      if (!/is not installed|returned nil|is unknown to FrontBoard/i.test(error.message)) throw error;
      throw new PhonefleetError("not_found", `${bundleId} is not installed on this phone`, { cause });
    }
    this.#trees.endRest();
  }

  async terminate(bundleId: string, deadline: Deadline): Promise<boolean> {
    return (await this.#input("/wda/apps/terminate", { bundleId }, deadline)) === true;
  }

  async openUrl(url: string, deadline: Deadline): Promise<void> {
    await this.#input("/url", { url }, deadline);
    this.#trees.endRest();
  }

  async foregroundApp(deadline: Deadline): Promise<D.ForegroundApp | undefined> {
    const app = (await this.#client.read("/wda/activeAppInfo", deadline)) as Partial<D.ForegroundApp> | null;
    if (typeof app?.bundleId !== "string" || app.bundleId.startsWith("local.pid.")) return undefined;
    return { bundleId: app.bundleId, ...(app.name && app.name !== "unknown" && { name: app.name }) };
  }

  async locked(deadline: Deadline): Promise<Certainty> {
    const locked = await this.#client.read("/wda/locked", deadline);
    if (typeof locked !== "boolean") return "unknown";
    return locked ? "yes" : "no";
  }

  async lock(deadline: Deadline): Promise<D.Delivery> {
    await this.#command("POST", "/wda/lock", {}, deadline);
    return "yes";
  }

  async wake(deadline: Deadline): Promise<D.Delivery> {
    try {
      await this.#command("POST", "/wda/unlock", {}, deadline);
    } catch (error) {
      // With a passcode the screen lights and stays locked, which WebDriverAgent counts as a failure.
      if (!PhonefleetError.from(error).message.includes("until the screen gets unlocked")) throw error;
    }
    return "yes";
  }

  async readPasteboard(deadline: Deadline): Promise<string> {
    const content = await this.#withRunnerInFront("/wda/getPasteboard", {}, deadline);
    if (typeof content !== "string") throw unexpectedReply("the pasteboard");
    return Buffer.from(content, "base64").toString();
  }

  async writePasteboard(text: string, deadline: Deadline): Promise<void> {
    await this.#withRunnerInFront("/wda/setPasteboard", { content: Buffer.from(text).toString("base64") }, deadline);
  }

  async setOrientation(orientation: Orientation, deadline: Deadline): Promise<void> {
    await this.#command("POST", "/orientation", { orientation: ORIENTATION_NAMES[orientation] }, deadline);
  }

  async setLocation(place: Place | undefined, deadline: Deadline): Promise<void> {
    await this.#command(place ? "POST" : "DELETE", "/wda/simulatedLocation", place, deadline);
  }

  /** The buttons come from the tree, because `/wda/alert/buttons` needs a session. */
  async alert(deadline: Deadline): Promise<D.Alert | undefined> {
    try {
      const text = String(await this.#client.read("/alert/text", deadline));
      return { text, buttons: alertButtons((await this.tree({}, deadline)).source) };
    } catch (error) {
      if (wdaErrorName(error) === "no such alert") return undefined;
      throw error;
    }
  }

  async answerAlert(answer: { action: "accept" | "dismiss"; button?: string }, deadline: Deadline): Promise<void> {
    try {
      await this.#command("POST", `/alert/${answer.action}`, { name: answer.button }, deadline);
    } catch (cause) {
      if (wdaErrorName(cause) === "no such alert") throw new PhonefleetError("not_found", "No alert is showing");
      if (!PhonefleetError.from(cause).message.includes("Failed to find button")) throw cause;
      throw new PhonefleetError("not_found", `The alert has no button "${answer.button}"`, { cause });
    }
  }

  /** An input queued behind a slow tree would land long after its caller had given up, so it waits here instead. */
  async #input(path: string, body: object, deadline: Deadline): Promise<unknown> {
    if (this.#trees.busy) await this.#trees.untilIdle(deadline);
    return this.#client.sendInSession(path, body, deadline);
  }

  /** An input that needs no session. */
  async #command(method: "POST" | "DELETE", path: string, body: object | undefined, deadline: Deadline) {
    await this.#trees.untilIdle(deadline);
    return this.#client.send(method, path, body, deadline);
  }

  /** iOS gives the pasteboard only to the app in front. In the background a read is empty and a write is lost. */
  async #withRunnerInFront(path: string, body: object, deadline: Deadline): Promise<unknown> {
    const runner = await findRunner(this.#context, deadline);
    const before = (await this.foregroundApp(deadline))?.bundleId ?? SPRINGBOARD;
    await this.#input("/wda/apps/activate", { bundleId: runner }, deadline);
    try {
      return await this.#command("POST", path, { ...body, contentType: "plaintext" }, deadline);
    } finally {
      if (before === SPRINGBOARD) await this.#command("POST", "/wda/homescreen", {}, deadline);
      else await this.#input("/wda/apps/activate", { bundleId: before }, deadline);
    }
  }
}
