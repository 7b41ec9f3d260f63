import { randomUUID } from "node:crypto";
import type { SimDevice } from "../device/device.ts";
import type { Phone } from "../phone/index.ts";
import { WdaError } from "./protocol.ts";
import { Sources } from "./source.ts";

export const RUNNER_BUNDLE_ID = "com.facebook.WebDriverAgentRunner.xctrunner";

/** What a new session resets. */
const SESSION_SETTINGS = {
  shouldUseCompactResponses: true,
  elementResponseAttributes: "type,label",
  screenshotQuality: 3,
  useFirstMatch: false,
  boundElementsByIndex: false,
  waitForIdleTimeout: 10,
  animationCoolOffTimeout: 2,
  snapshotMaxDepth: 50,
};

const LASTING_SETTINGS = { mjpegServerFramerate: 10, mjpegServerScreenshotQuality: 25, mjpegScalingFactor: 100 };

export interface TreeFaults {
  /** Added to every dump. */
  slowMs: number;
  /** A dump with more levels than this fails. */
  failsPastDepth: number;
}

interface Session {
  id: string;
  /** Launched with the session, and ended with it. */
  app: string | undefined;
  /** The phone's ids of the elements found so far, by the ids that clients were given. */
  elements: Map<string, string>;
}

/** One run of WebDriverAgent: what it remembers until its runner ends. */
export class Agent {
  readonly phone: Phone;
  readonly sources: Sources;
  settings = { ...SESSION_SETTINGS, ...LASTING_SETTINGS };
  session: Session | undefined;
  sessionsOpened = 0;
  /** The runner has no screen of its own here, but the pasteboard works only while it is in front. */
  runnerInFront = false;
  readonly device: SimDevice;
  readonly treeFaults: TreeFaults;

  constructor(device: SimDevice, treeFaults: TreeFaults) {
    this.device = device;
    this.treeFaults = treeFaults;
    this.phone = device.phone;
    this.sources = new Sources(device.phone);
  }

  openSession(app?: string): Session {
    this.endSession();
    this.settings = { ...this.settings, ...SESSION_SETTINGS };
    this.sessionsOpened++;
    this.session = { id: randomUUID().toUpperCase(), app, elements: new Map() };
    return this.session;
  }

  endSession(): void {
    if (this.session?.app) this.phone.terminate(this.session.app);
    this.session = undefined;
  }

  /** The phone has locked itself and gone dark. */
  get asleep(): boolean {
    return this.phone.locked && !this.phone.screenOn;
  }

  /** Waits as long as an input takes, and fails as XCTest does on a sleeping phone. */
  async beginInput(): Promise<void> {
    await this.device.delay("wdaTap");
    if (!this.asleep) return;
    const message = 'Error Domain=XCTDaemonErrorDomain Code=41 "Not authorized for performing UI testing actions."';
    throw new WdaError("unknown error", message);
  }

  /** On a sleeping phone XCTest finds no app in front, and blames that. */
  requireApp(): void {
    if (this.asleep) throw staleApp("local.pid.0", "Application local.pid.0 is not running");
  }
}

export function staleApp(bundleId: string, cause: string): WdaError {
  const message =
    `The previously found element "Application '${bundleId}'" is not present in the current view anymore. ` +
    `Make sure the application UI has the expected state. Original error: ${cause}`;
  return new WdaError("stale element reference", message);
}
