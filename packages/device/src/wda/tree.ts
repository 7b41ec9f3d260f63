import { Deadline, hasCode, PhonefleetError } from "@phonefleet/core";
import type { RawTree } from "../driver.ts";
import { SESSION_TREE_DEPTH, unexpectedReply, type WdaClient, wdaErrorName } from "./client.ts";

const SOURCE = "/source?format=json&excluded_attributes=frame,nativeFrame,nativeAccessibilityElement,minValue,maxValue";
const DEFAULT_DEPTH = 50;
const SHALLOWER_DEPTHS = [40, 25, 12];
/** How long a dump that its caller gave up on is still followed. */
const LONGEST_DUMP_MS = 120_000;
const SLOW_DUMP_MS = 5000;
/** After a slow dump, trees rest for this many times as long as it took. */
const REST_FACTOR = 3;

interface TreeNode {
  type?: string;
  label?: string | null;
  children?: TreeNode[];
}

/**
 * Dumps the element tree. A dump cannot be cancelled and blocks nearly every other command, so this follows each one
 * to its end, and tells others when the way is clear.
 */
export class TreeReader {
  readonly #client: WdaClient;
  #dump: { startedAt: number; ended: Promise<void> } | undefined;
  #restUntil = 0;
  /** The depth that we last set, and on which session. */
  #depth: { session: string | undefined; levels: number } | undefined;

  constructor(client: WdaClient) {
    this.#client = client;
  }

  get busy(): boolean {
    return this.#dump !== undefined;
  }

  async untilIdle(deadline: Deadline): Promise<void> {
    while (this.#dump) await deadline.race(this.#dump.ended, "WebDriverAgent to finish reading the element tree");
  }

  /** Whether a dump is still running `ms` after it began. Waits until that is known. */
  async overruns(ms: number, deadline: Deadline): Promise<boolean> {
    if (!this.#dump) return false;
    const { startedAt, ended } = this.#dump;
    await deadline.within(startedAt + ms - Date.now(), (rest) => rest.race(ended)).catch(() => deadline.check());
    return this.#dump?.ended === ended;
  }

  /** Another screen is in front, so its tree may be quick. */
  endRest(): void {
    this.#restUntil = 0;
  }

  async read(maxDepth: number | undefined, deadline: Deadline): Promise<RawTree> {
    // Another reader that waited for the same dump may have begun its own by the time that this one wakes.
    while (this.#dump) await this.untilIdle(deadline);
    deadline.check();
    if (Date.now() < this.#restUntil) {
      const hint = "Read the screen by OCR.";
      throw new PhonefleetError("timeout", "This app's element tree is too slow to read", { hint });
    }
    const startedAt = Date.now();
    const tree = Deadline.run(LONGEST_DUMP_MS, (whole) => this.#readAsDeepAsPossible(maxDepth, whole));
    const finish = () => {
      this.#dump = undefined;
      const tookMs = Date.now() - startedAt;
      if (tookMs > SLOW_DUMP_MS && deadline.reason) this.#restUntil = Date.now() + tookMs * REST_FACTOR;
    };
    this.#dump = { startedAt, ended: tree.then(finish, finish) };
    return deadline.race(tree, "the element tree");
  }

  async #readAsDeepAsPossible(maxDepth: number | undefined, deadline: Deadline): Promise<RawTree> {
    let levels = Math.min(maxDepth ?? SESSION_TREE_DEPTH, SESSION_TREE_DEPTH);
    for (;;) {
      try {
        return await this.#readTo(levels, deadline);
      } catch (error) {
        const shallower = SHALLOWER_DEPTHS.find((depth) => depth < levels);
        // A tree that is too deep fails as a stale element.
        const tooDeep = wdaErrorName(error) === "stale element reference" && !hasCode(error, "locked");
        if (!tooDeep || shallower === undefined || this.#client.foreignSession) throw error;
        levels = shallower;
      }
    }
  }

  async #readTo(levels: number, deadline: Deadline): Promise<RawTree> {
    await this.#setDepth(levels, deadline);
    const source = (await this.#client.read(SOURCE, deadline)) as TreeNode | null;
    if (typeof source?.type !== "string") throw unexpectedReply("the element tree");
    const limit = await this.#depthInForce(deadline);
    return { format: "json", source, ...(reaches(source, limit) && { cutAtDepth: limit }) };
  }

  /** The depth is a session's setting. Watching may open a session for it only while no other tool has one. */
  async #setDepth(levels: number, deadline: Deadline): Promise<void> {
    const client = this.#client;
    if (levels === this.#ownDepth()) return;
    if (!client.session) {
      if (levels >= DEFAULT_DEPTH) return;
      await client.read("/status", deadline);
      if (client.foreignSession) return;
    }
    const session = client.session;
    const body = { settings: { snapshotMaxDepth: levels } };
    if (session) await client.send("POST", `/session/${session}/appium/settings`, body, deadline).catch(unlessReplaced);
    else await client.sendInSession("/appium/settings", body, deadline);
    this.#depth = { session: client.session, levels };
  }

  #ownDepth(): number | undefined {
    const { session } = this.#client;
    if (!session) return undefined;
    return this.#depth?.session === session ? this.#depth.levels : SESSION_TREE_DEPTH;
  }

  async #depthInForce(deadline: Deadline): Promise<number> {
    const { foreignSession } = this.#client;
    if (!foreignSession) return this.#ownDepth() ?? DEFAULT_DEPTH;
    const path = `/session/${encodeURIComponent(foreignSession)}/appium/settings`;
    const settings = await this.#client.read(path, deadline).catch(unlessReplaced);
    return (settings as { snapshotMaxDepth?: number } | undefined)?.snapshotMaxDepth ?? DEFAULT_DEPTH;
  }
}

function unlessReplaced(error: unknown): undefined {
  if (wdaErrorName(error) !== "invalid session id") throw error;
}

/** Whether the tree has `levels` levels. One that is as deep as the limit may go on beyond it. */
function reaches(node: TreeNode, levels: number): boolean {
  return levels <= 1 || (node.children?.some((child) => reaches(child, levels - 1)) ?? false);
}

/** The labels of the buttons on the alert or sheet in a tree. */
export function alertButtons(tree: unknown, inAlert = false): string[] {
  const { type, label, children = [] } = tree as TreeNode;
  if (inAlert && type === "Button" && label) return [label];
  return children.flatMap((child) => alertButtons(child, inAlert || type === "Alert" || type === "Sheet"));
}
