import { z } from "zod";
import type { SimDevice } from "../device/device.ts";
import { takeStill } from "../device/still.ts";
import { ORIENTATIONS, type Orientation } from "../phone/index.ts";
import { int, type XpcDictionary } from "../xpc/values.ts";
import { FEATURE_PREFIX, type Features, notImplemented, oneReplyService } from "./invoke.ts";

const DISPLAY_UNIQUE_ID = "00000000-0000-0000-0000-000000000001";

const ORIENTATION_NAMES: Record<Orientation, { display: string; device: string }> = {
  portrait: { display: "rot0", device: "portrait" },
  landscape_left: { display: "rot270", device: "landscapeLeft" },
  portrait_upside_down: { display: "rot180", device: "portraitUpsideDown" },
  landscape_right: { display: "rot90", device: "landscapeRight" },
};

function orientationState({ phone }: SimDevice): XpcDictionary {
  const { device } = ORIENTATION_NAMES[phone.orientation];
  return {
    currentDeviceOrientation: device,
    currentDeviceNonFlatOrientation: device,
    currentDeviceOrientationLocked: false,
  };
}

function displayInfo(device: SimDevice): XpcDictionary {
  const { screen, orientation, screenOn } = device.phone;
  // Under Display Zoom the phone draws fewer points at its usual scale, then stretches them over the panel.
  const pointScale = Math.floor(screen.scale);
  const isSideways = orientation.startsWith("landscape");
  const points = isSideways ? [screen.height, screen.width] : [screen.width, screen.height];
  const display = {
    name: "LCD",
    primary: true,
    displayId: int(1),
    uniqueId: DISPLAY_UNIQUE_ID,
    nativeSize: [screen.panel.width, screen.panel.height],
    bounds: [[0, 0], points.map((side) => Math.round(side * pointScale))],
    pointScale: int(pointScale),
    currentOrientation: ORIENTATION_NAMES[orientation].display,
    nativeOrientation: "rot0",
    type: { integrated: {} },
  };
  return { backlightState: screenOn ? "activeOn" : "off", displays: [display], orientation: orientationState(device) };
}

export const deviceInfoFeatures: Features = {
  getdisplayinfo: displayInfo,
  // Advertised, and yet no phone has been seen to answer it.
  getlockstate() {
    throw notImplemented(`${FEATURE_PREFIX}getlockstate`);
  },
};

const screenshotInput = z.object({ displayUniqueID: z.string().nullish(), requestedFormat: z.literal("png") });

export const screenCaptureFeatures: Features = {
  async capturescreenshot(device, input) {
    screenshotInput.parse(input);
    return { image: await takeStill(device), imageFormat: "png", displayUniqueID: DISPLAY_UNIQUE_ID };
  },
};

const rotateRequest = z.object({
  featureIdentifier: z.literal(`${FEATURE_PREFIX}remote.devicecontrol.orientation`),
  messageType: z.literal("OrientationRequest"),
  payload: z.object({ rotate: z.object({ _0: z.enum(["left", "right"]) }) }),
});

export const deviceControlService = oneReplyService((device, request) => {
  const turn = rotateRequest.parse(request).payload.rotate._0 === "left" ? 1 : -1;
  const next = (ORIENTATIONS.indexOf(device.phone.orientation) + turn) % ORIENTATIONS.length;
  device.phone.rotate(ORIENTATIONS.at(next) ?? "portrait");
  return orientationState(device);
});
