import { type Deadline, messageOf, PhonefleetError } from "@phonefleet/core";
import { CoreDeviceDriver } from "../coredevice/driver.ts";
import { SERVICES } from "../coredevice/invoke.ts";
import type { Driver, DriverContext } from "../driver.ts";
import { type Problem, START_TUNNEL_FIX } from "../registry/route.ts";
import { findDeveloperImage, mountDeveloperImage } from "../services/developer-image.ts";
import { stateError } from "../wire/faults.ts";
import type { PhoneWires } from "../wire/phone-wires.ts";
import { RESTART_TUNNEL_FIX, type TunnelSession } from "../wire/tunnel.ts";
import type { Profile } from "./profile.ts";

const FIRST_IOS_WITH_TUNNEL = 17;
const ANSWER_TIMEOUT_MS = 8000;
const START_RUNNER_TIMEOUT_MS = 30_000;
/** A mount that failed has sent a request to Apple, so it is not tried again at every reconnect. */
const BETWEEN_MOUNTS_MS = 10 * 60_000;

const MOUNT_FIX = "Run `pymobiledevice3 mounter auto-mount` or `ios image auto`. It is needed after each restart.";
const WDA_FIX = "Start WebDriverAgent on the phone, or install it with `phonefleet wda install`.";

/** Opens drivers for one attachment of one phone. */
export class DriverChooser {
  readonly #wires: PhoneWires;
  readonly #context: DriverContext;
  #mountTriedAt = Number.NEGATIVE_INFINITY;
  #mountFailure = "";

  constructor(wires: PhoneWires, context: DriverContext) {
    this.#wires = wires;
    this.#context = context;
  }

  /** Under `auto`, a runner is started only on a phone that `hadWda`, so that one that dies comes back. */
  async open(profile: Profile, problems: Problem[], hadWda: boolean, deadline: Deadline): Promise<Driver> {
    const wanted = this.#context.settings.driver;
    if (wanted === "coredevice") return this.#openCoreDevice(profile, problems, deadline);
    try {
      return await this.openWda(wanted === "wda" || hadWda, deadline);
    } catch (wdaError) {
      deadline.check();
      const { details, code, message } = PhonefleetError.from(wdaError);
      const isAbsent = details?.refused || code === "unsupported";
      if (wanted === "wda" && !isAbsent) throw wdaError;
      if (wanted === "wda") throw stateError("offline", `WebDriverAgent is not running. ${message}`, WDA_FIX);
      return this.#openCoreDevice(profile, problems, deadline).catch((error: unknown) => {
        throw details?.state ? wdaError : error;
      });
    }
  }

  async openWda(mayStart: boolean, deadline: Deadline): Promise<Driver> {
    const { openWdaDriver } = await import("../wda/index.ts");
    const limitMs = mayStart ? START_RUNNER_TIMEOUT_MS : ANSWER_TIMEOUT_MS;
    return deadline.within(limitMs, (limit) => openWdaDriver(this.#context, { mayStart }, limit));
  }

  async #openCoreDevice(profile: Profile, problems: Problem[], deadline: Deadline): Promise<Driver> {
    const { tunnelled, lockdown } = this.#wires;
    if (!tunnelled) throw noTunnel(profile, problems);
    await this.#checkServices(tunnelled.session, deadline);
    const driver = new CoreDeviceDriver(this.#context, { ...tunnelled, ...profile, lockdown });
    await deadline.within(ANSWER_TIMEOUT_MS, (limit) => driver.probe(limit));
    return driver;
  }

  async #checkServices(session: TunnelSession, deadline: Deadline): Promise<void> {
    await session.lookUp(deadline).catch((error: unknown) => {
      if (PhonefleetError.from(error).details?.state) throw error;
      const cause = `${session.tunnel.daemon} lists a tunnel to the phone, but it is dead. ${messageOf(error)}`;
      throw stateError("no_tunnel", cause, RESTART_TUNNEL_FIX);
    });
    if (await session.offers(SERVICES.hid, deadline)) return;
    if (await session.offers(SERVICES.apps, deadline)) {
      const cause = "The phone's developer image has no touch service";
      throw stateError("no_developer_image", cause, `Restart the phone and mount a newer image. Or: ${WDA_FIX}`);
    }
    await this.#mount(deadline);
    await session.lookUp(deadline);
    if (await session.offers(SERVICES.hid, deadline)) return;
    throw stateError("no_developer_image", `The developer image is not mounted${this.#mountFailure}`, MOUNT_FIX);
  }

  async #mount(deadline: Deadline): Promise<void> {
    const files = findDeveloperImage(process.env);
    if (!files || performance.now() - this.#mountTriedAt < BETWEEN_MOUNTS_MS) return;
    try {
      await mountDeveloperImage(this.#wires, files, deadline);
      this.#mountFailure = "";
    } catch (error) {
      this.#mountTriedAt = performance.now();
      this.#mountFailure = `, and mounting ${files.image} failed: ${messageOf(error)}`;
    }
  }
}

function noTunnel({ iosVersion }: Profile, [problem]: Problem[]): PhonefleetError {
  if (Number.parseInt(iosVersion ?? "", 10) < FIRST_IOS_WITH_TUNNEL) {
    return stateError("no_tunnel", `iOS ${iosVersion} has no tunnel, and WebDriverAgent is not running`, WDA_FIX);
  }
  if (problem) return stateError("no_tunnel", problem.cause, problem.fix);
  const fix = `Unlock the phone and wait a few seconds. If no tunnel comes, stop the daemon. ${START_TUNNEL_FIX}`;
  return stateError("no_tunnel", "The tunnel daemon lists no tunnel to the phone", fix);
}
