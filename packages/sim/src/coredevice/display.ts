import { z } from "zod";
import type { SimDevice } from "../device/device.ts";
import { addPlainFault } from "../device/faults.ts";
import type { AccessUnit } from "../stream/hevc.ts";
import { PAYLOAD_TYPE } from "../stream/rtp.ts";
import { StreamSession } from "../stream/session.ts";
import { LiveScreen, type PictureSource, Replay } from "../stream/sources.ts";
import { TUNNEL_HOST } from "../wire/listener.ts";
import { int, uint, type XpcDictionary, xpc } from "../xpc/values.ts";
import { CoreDeviceFailure, type Features } from "./invoke.ts";

const SUPPORTED_FEATURES = 972;
const UNSUPPORTED = 9021;
const LONGEST_TIMEOUT_S = 86_400;

const startInput = z.object({
  type: z.literal("video"),
  direction: z.literal("output"),
  // The host's end of the tunnel is the only address that a phone can reach.
  receiverIP: z.literal(TUNNEL_HOST),
  senderIP: z.string(),
  receiverPort: xpc.uint64.pipe(z.number().min(1).max(0xffff)),
  timeout: xpc.uint64.pipe(z.number().min(1).max(LONGEST_TIMEOUT_S)),
  clientSupportedFeatures: xpc.uint64,
  negotiatorOffer: xpc.data,
  options: z.object({ avcMediaStreamOptionClientSessionID: z.object({ uuid: xpc.uuid }) }),
});

/** The display service, which streams the screen from iOS 27 on. */
export class Display {
  /** Sent in a loop in place of the screen. */
  replay: AccessUnit[] | undefined;
  private sessions: StreamSession[] = [];

  readonly features: Features = {
    getmediasupportinfo: () => ({ supportedFeatures: uint(this.isSupported ? SUPPORTED_FEATURES : 0) }),
    getmediastreamserverstatus: () => ({ running: this.streams > 0 }),
    startmediastream: (_, input) => this.start(input),
    stopmediastream: (_, input) => {
      z.object({ stopAll: z.literal(true) }).parse(input);
      return { stoppedStreams: this.stopAll().map((session) => int(session.localSsrc)) };
    },
  };
  private readonly device: SimDevice;

  constructor(device: SimDevice, defaultReplay: AccessUnit[] | undefined) {
    this.device = device;
    this.replay = defaultReplay;
    device.on("tunnelLost", () => this.stopAll());
    device.on("reset", () => {
      this.replay = defaultReplay;
    });
    device.addTruth(() => ({ streams: this.streams }));
    addPlainFault(device, "stop_streams", "Ends every display stream, as another client's stop does", () =>
      this.stopAll(),
    );
  }

  get streams(): number {
    return this.sessions.filter((session) => !session.ended).length;
  }

  private get isSupported(): boolean {
    return this.device.runsAtLeast("27") && !this.device.conditions.streamRefused;
  }

  private stopAll(): StreamSession[] {
    const running = this.sessions.splice(0).filter((session) => !session.ended);
    for (const session of running) session.end();
    return running;
  }

  private async start(input: unknown): Promise<XpcDictionary> {
    const { receiverPort, timeout, options } = startInput.parse(input);
    if (!this.isSupported) throw new CoreDeviceFailure(UNSUPPORTED, "Remote control is not supported on this device.");
    const session = new StreamSession(this.device, await this.openSource(), receiverPort, timeout);
    this.sessions = [...this.sessions.filter(({ ended }) => !ended), session];
    const streamConfig = {
      SourcePort: int(await session.start()),
      LocalSSRC: int(session.localSsrc),
      RemoteSSRC: int(session.remoteSsrc),
      RxPayloadType: int(PAYLOAD_TYPE),
    };
    return { connection: { options, streamConfig } };
  }

  private async openSource(): Promise<PictureSource> {
    if (this.replay) return new Replay(this.replay);
    return LiveScreen.open(this.device.phone).catch(() => {
      throw new CoreDeviceFailure(UNSUPPORTED, "The simulator needs ffmpeg on PATH to stream the screen.");
    });
  }
}
