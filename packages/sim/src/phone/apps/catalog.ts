import type { AlertInfo, AppInfo } from "../types.ts";
import type { App, System } from "./app.ts";
import { Chirp } from "./chirp.ts";
import { Messages } from "./messages.ts";
import { Notes } from "./notes.ts";
import { Safari } from "./safari.ts";
import { Settings } from "./settings.ts";
import { Blocks, PlainApp } from "./small-apps.ts";

export interface InstalledApp extends AppInfo {
  color: string;
  /** The URL schemes that it opens. */
  schemes: string[];
  start(system: System): App;
}

interface Extras {
  app?: new (system: System) => App;
  schemes?: string[];
  permission?: AlertInfo;
}

export const MESSAGES = "com.apple.MobileSMS";

const LOCATION_PERMISSION = {
  title: "Allow “Maps” to use your location?",
  message: "Your location is used to show what is nearby.",
  buttons: ["Allow Once", "Allow While Using App", "Don’t Allow"],
};
const NOTIFICATION_PERMISSION = {
  title: "“Pantry” Would Like to Send You Notifications",
  message: "Notifications may include alerts, sounds, and icon badges.",
  buttons: ["Don’t Allow", "Allow"],
};

export function defineApp(bundleId: string, name: string, color: string, extras: Extras = {}): InstalledApp {
  const { app: Own, schemes = [], permission } = extras;
  const start = (system: System) => (Own ? new Own(system) : new PlainApp(system, name, permission));
  return { bundleId, name, color, schemes, start, version: "1.0", system: bundleId.startsWith("com.apple.") };
}

export function preinstalledApps(): InstalledApp[] {
  return [
    defineApp("com.apple.Preferences", "Settings", "#8e8e93", { app: Settings, schemes: ["prefs", "app-prefs"] }),
    defineApp("com.apple.mobilenotes", "Notes", "#ffcc00", { app: Notes, schemes: ["mobilenotes"] }),
    defineApp("com.apple.mobilesafari", "Safari", "#2f9bff", { app: Safari, schemes: ["http", "https"] }),
    defineApp(MESSAGES, "Messages", "#34c759", { app: Messages, schemes: ["sms", "imessage"] }),
    defineApp("com.example.chirp", "Chirp", "#9a72ff", { app: Chirp, schemes: ["chirp"] }),
    defineApp("com.example.blocks", "Blocks", "#d9480f", { app: Blocks }),
    defineApp("com.example.pantry", "Pantry", "#b5835a", { permission: NOTIFICATION_PERMISSION }),
    defineApp("com.apple.Maps", "Maps", "#5ac8a0", { schemes: ["maps"], permission: LOCATION_PERMISSION }),
    defineApp("com.apple.mobilephone", "Phone", "#30d158", { schemes: ["tel"] }),
    defineApp("com.apple.mobilemail", "Mail", "#1a8cff", { schemes: ["mailto"] }),
    defineApp("com.apple.Music", "Music", "#fa2d55"),
    defineApp("com.apple.camera", "Camera", "#636366"),
    defineApp("com.apple.mobileslideshow", "Photos", "#ff9f0a"),
    defineApp("com.apple.mobilecal", "Calendar", "#ff453a"),
    defineApp("com.apple.mobiletimer", "Clock", "#1c1c1e"),
    defineApp("com.apple.weather", "Weather", "#40b4f0"),
    defineApp("com.apple.reminders", "Reminders", "#ff7a45"),
    defineApp("com.apple.DocumentsApp", "Files", "#0a84ff"),
    defineApp("com.apple.Health", "Health", "#ff6482"),
    defineApp("com.apple.calculator", "Calculator", "#ff9500"),
    defineApp("com.apple.compass", "Compass", "#2c2c2e"),
    defineApp("com.apple.VoiceMemos", "Voice Memos", "#d70015"),
  ];
}
