import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import sharp from "sharp";
import { describe, expect, onTestFinished, test } from "vitest";
import { coreDevice, FEATURE, hidRequest, PATIENT, tap, useSim } from "./clients.ts";

// Every client here is appium-ios-remotexpc, which was written against real phones. alpha runs iOS 27, bravo iOS 26.
const world = useSim();
const truth = (name = "alpha") => world.sim.truth(name);
const until = (read, name = "alpha") => expect.poll(async () => read(await truth(name)), PATIENT);

function closing(client) {
  onTestFinished(() => void (client.dvtService ?? client).close?.());
  return client;
}
const start = async (service) =>
  closing(await world.rx.Services[`start${service}Service`](world.sim.phone("alpha").udid));
const connect = (service, name = "alpha") => closing(coreDevice(world, name, service));

describe("CoreDevice", () => {
  test("display info and stills follow the phone, and a dark screen is black", async () => {
    const { width, height, scale } = await truth();
    const { displays } = await (await start("CoreDeviceInfo")).getDisplayInfo();
    expect(displays[0]).toMatchObject({ nativeSize: [width * scale, height * scale], currentOrientation: "rot0" });

    await world.sim.fault("alpha", "screenshots_16_bit");
    await world.sim.fault("alpha", "lock");
    const input = { displayUniqueID: null, requestedFormat: "png" };
    const { image } = await connect("screencaptureservice").invoke(`${FEATURE}capturescreenshot`, input);
    expect(await sharp(image).metadata()).toMatchObject({ width: width * scale, depth: "ushort" });
    expect((await sharp(image).stats()).channels[0].max).toBe(0);
  });

  test("getlockstate is not implemented", async () => {
    await expect((await start("CoreDeviceInfo")).getLockState()).rejects.toThrow("CoreDevice.ActionError 2");
  });

  test("apps launch and end, and a missing app or a locked phone is refused", async () => {
    const launch = async (bundleId) => (await start("App")).launchApplication(bundleId);
    const { processIdentifier } = await launch("com.apple.Preferences");
    expect((await truth()).app).toBe("com.apple.Preferences");
    await (await start("App")).sendSignalToProcess(processIdentifier, 9);
    expect((await truth()).app).toBe("com.apple.springboard");

    await expect(launch("com.example.absent")).rejects.toThrow("not installed");
    await world.sim.fault("alpha", "lock");
    await expect(launch("com.apple.Preferences")).rejects.toThrow("could not be, unlocked");
  });

  test("an integer of the wrong type is refused", async () => {
    const input = { process: { processIdentifier: 1n }, signal: 0 };
    await expect(connect("appservice").invoke(`${FEATURE}sendsignaltoprocess`, input)).rejects.toThrow(
      "expected int64",
    );
  });

  test("listapps jams launches until dtappserviced is killed", async () => {
    const launch = async (timeoutMs) => (await start("App")).launchApplication("com.apple.Preferences", { timeoutMs });
    await expect((await start("App")).listApps({ timeoutMs: 100 })).rejects.toThrow("timed out");
    await until(({ requests }) => requests.listapps).toBe(1);
    await expect(launch(100)).rejects.toThrow("timed out");
    await until(({ requests }) => requests.launchapplication).toBe(1);
    expect((await truth()).app).toBe("com.apple.springboard");

    const { deviceInfo, processControl } = await start("DVT");
    await processControl.signal((await deviceInfo.proclist()).find(({ name }) => name === "dtappserviced").pid, 9);
    await launch();
    expect((await truth()).app).toBe("com.apple.Preferences");
  });

  test("the pasteboard keeps any text", async () => {
    await (await start("Pasteboard")).setText("héllo 👩‍👩‍👧 你好");
    expect(await (await start("Pasteboard")).getText()).toBe("héllo 👩‍👩‍👧 你好");
  });
});

describe("HID", () => {
  test.for([
    ["portrait", 0.25, 0.1],
    ["landscape_left", 0.1, 0.75],
    ["landscape_right", 0.9, 0.25],
    ["portrait_upside_down", 0.75, 0.9],
  ])("a touch in the panel's axes lands where it should in %s", async ([orientation, across, down]) => {
    await world.sim.fault("alpha", "rotate", { orientation });
    await tap(connect("hid.universalhidservice"), 0.25, 0.1);
    const { width, height } = await truth();
    const point = { x: expect.closeTo(across * width, 0), y: expect.closeTo(down * height, 0) };
    await until(({ inputs }) => inputs).toMatchObject([
      { kind: "tap", ...point, at: expect.closeTo(Date.now(), -5.5) },
    ]);
  });

  test("input flows on past the first flow-control window", async () => {
    const hid = connect("hid.universalhidservice");
    for (let count = 0; count < 2000; count++) await tap(hid, 0.5, 0.01);
    await until(({ requests }) => requests.touch_report).toBe(4000);
  });

  test("a touch is dropped in silence when its surface id is an int64, or the gate is on", async () => {
    const hid = connect("hid.universalhidservice");
    await tap(hid, 0.5, 0.5, 257);
    await world.sim.fault("alpha", "touch_gate");
    await tap(hid, 0.5, 0.5);
    await until(({ rejected }) => rejected.length).toBe(4);
    expect((await truth()).inputs).toEqual([]);
  });

  test("listing the surfaces costs the connection and the next ones", async () => {
    const list = () => connect("hid.universalhidservice").sendReceive(hidRequest({ connectedServices: {} }));
    expect((await list()).connectedServices).toHaveLength(4);
    await expect(list()).rejects.toThrow();
  });

  test("a created keyboard types on iOS 27, and is refused on iOS 26", async () => {
    const id = 0x100002001n;
    const storage = { _ServiceID: { uint: id }, ReportDescriptor: { data: Buffer.from("05010906", "hex") } };
    const usage = { PrimaryUsagePage: 1n, PrimaryUsage: 6n, VendorID: 0x5ac, ProductID: 0x250 };
    const description = { _ServiceID: id, ...usage, _CoreDevice_codablePropertyStorage: storage };
    const create = async (hid) =>
      Number((await hid.sendReceive(hidRequest({ createService: { _0: description } }))).serviceID);
    expect(await create(connect("hid.universalhidservice", "bravo"))).toBe(0);

    await world.sim.fault("alpha", "launch", { app: "Notes" });
    const hid = connect("hid.universalhidservice");
    expect(await create(hid)).toBe(Number(id));
    await hid.send(hidRequest({ send: { _0: Buffer.concat([Buffer.of(1, 1 << 4)], 39), _1: id } }));
    await until(({ focused_text }) => focused_text).toBe("a");
  });

  test("Home leaves the app", async () => {
    await world.sim.fault("alpha", "launch", { app: "Settings" });
    await (await start("HidIndigo")).pressButton("home");
    await until(({ app }) => app).toBe("com.apple.springboard");
  });
});

describe("DVT", () => {
  test("a screenshot is the phone's own screen", async () => {
    await world.sim.request("PUT", "/phones/alpha/screen", await noise(300, 600));
    const png = await (await start("DVT")).screenshot.getScreenshot();
    const shown = await fetch(`${world.sim.control}/phones/alpha/screen`);
    expect(png.equals(Buffer.from(await shown.arrayBuffer()))).toBe(true);
    expect(await truth()).toMatchObject({ width: 100, height: 200 });
  });

  function noise(width, height) {
    const create = { width, height, channels: 3, noise: { type: "gaussian", mean: 128, sigma: 40 } };
    return sharp({ create }).png().toBuffer();
  }

  test("a launch is announced, and iOS 27 flags system UI as foreground too", async () => {
    const { notification } = await start("DVT");
    const messages = notification.messages();
    let next = messages.next();
    await until(({ requests }) => requests["setMemoryNotificationsEnabled:"]).toBe(1);
    const { processControl, deviceInfo } = await start("DVT");
    const pid = await processControl.launch({ bundleId: "com.apple.mobilenotes" });
    while ((await next).value.data.pid !== pid) next = messages.next();
    expect((await next).value.data).toMatchObject({ appName: "Notes", state_description: "Foreground Running" });

    const inFront = (await deviceInfo.proclist()).filter((row) => row.foregroundRunning).map(({ name }) => name);
    expect(inFront.sort()).toEqual(["InputUI", "Notes", "SpringBoard"]);
  });

  test("a simulated location ends with its connection", async () => {
    const { locationSimulation, dvtService } = await start("DVT");
    await locationSimulation.setLocation(48.85, 2.35);
    expect((await truth()).location).toEqual({ latitude: 48.85, longitude: 2.35 });
    await dvtService.close();
    await until(({ location }) => location).toBeNull();
  });
});

describe("services behind a check-in", () => {
  test("SpringBoard gives the icons, and the orientation that device control turned to", async () => {
    const [dock] = await (await start("Springboard")).getIconState();
    expect(dock.map(({ displayName }) => displayName)).toEqual((await truth()).home.dock);
    await (await start("DeviceControl")).rotate("left");
    expect((await truth()).orientation).toBe("landscape_left");
    expect(await (await start("Springboard")).getInterfaceOrientation()).toBe(3);
  });

  test("an app is installed from an .ipa, listed and uninstalled", async () => {
    const { default: AdmZip } = await import("adm-zip");
    const zip = new AdmZip();
    const info = { CFBundleIdentifier: "com.example.demo", CFBundleName: "Demo" };
    zip.addFile("Payload/Demo.app/Info.plist", world.rx.createBinaryPlist(info));
    zip.addFile("Payload/Demo.app/Demo", Buffer.alloc(100_000));
    zip.writeZip(path.join(world.home, "demo.ipa"));
    await (await start("ZipConduit")).install(path.join(world.home, "demo.ipa"));

    const proxy = await start("InstallationProxy");
    expect(await proxy.browse({ applicationType: "User" })).toContainEqual(expect.objectContaining(info));
    await proxy.uninstall("com.example.demo");
    expect((await truth()).installed).not.toContain("Demo");
    await expect(proxy.uninstall("com.apple.Preferences")).rejects.toThrow("UninstallProhibited");
  });

  test("a power assertion lasts as long as its connection", async () => {
    const power = await start("PowerAssertion");
    await power.createPowerAssertion({ type: "PreventUserIdleSystemSleep", name: "test", timeout: 300 });
    await until(({ kept_awake }) => kept_awake).toBe(true);
    await power.close();
    await until(({ kept_awake }) => kept_awake).toBe(false);
  });

  test("diagnostics report the battery", async () => {
    await world.sim.fault("alpha", "identity", { battery: 42 });
    const query = { ioClass: "IOPMPowerSource", returnRawJson: true, timeout: PATIENT.timeout };
    expect(await (await start("Diagnostics")).ioregistry(query)).toMatchObject({ CurrentCapacity: 42 });
  });

  test("a crash shows in the live log and leaves a report", async () => {
    const { syslogService, serviceDescriptor } = await start("SyslogBinary");
    await syslogService.start(serviceDescriptor);
    await once(syslogService, "syslogEntry");
    const lines = [];
    syslogService.on("message", (line) => lines.push(line));
    await world.sim.fault("alpha", "launch", { app: "Notes" });
    await world.sim.fault("alpha", "crash");
    await expect.poll(() => lines.join("\n"), PATIENT).toMatch(/ERROR.*notes/i);
    await syslogService.stop();

    const reports = await start("CrashReports");
    await reports.flush();
    const [report] = await reports.ls();
    await reports.pull(world.home, report);
    expect(readFileSync(path.join(world.home, report), "utf8")).toContain("com.apple.mobilenotes");
  });

  test("developer services appear once an image is mounted", async () => {
    const services = async () => {
      const found = await world.rx.discoverServices(world.sim.phone("alpha").udid, "::1", (await truth()).rsd.port);
      return found.map(({ serviceName }) => serviceName);
    };
    await world.sim.fault("alpha", "no_developer_image");
    expect(await services()).not.toContain("com.apple.coredevice.appservice");

    const file = path.join(world.home, "image");
    writeFileSync(file, '<?xml version="1.0"?><plist version="1.0"><dict></dict></plist>');
    const mounter = await start("MobileImageMounter");
    await mounter.mount(file, file, file);
    await mounter.cleanup();
    expect(await services()).toContain("com.apple.coredevice.appservice");
  });
});
