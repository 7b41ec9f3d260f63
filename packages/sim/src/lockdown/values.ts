import type { SimDevice } from "../device/device.ts";
import type { PlistDictionary } from "../wire/plist.ts";

/** How long after the lock `PasswordProtected` turns true. */
const LOCK_LAG_MS = 650;

/** What `GetValue` reads, by domain. */
export class LockdownValues {
  private lockedAt: number | undefined;
  private readonly device: SimDevice;

  constructor(device: SimDevice) {
    this.device = device;
    const { phone } = device;
    if (phone.locked) this.lockedAt = Number.NEGATIVE_INFINITY;
    phone.on("change", () => {
      this.lockedAt = phone.locked ? (this.lockedAt ?? performance.now()) : undefined;
    });
  }

  /** What any host may read, with no session. */
  open(): PlistDictionary {
    const { name, productType, version, build, udid } = this.device.phone.identity;
    return {
      BuildVersion: build,
      CPUArchitecture: "arm64e",
      DeviceClass: "iPhone",
      DeviceName: name,
      HumanReadableProductVersionString: version,
      ProductName: "iPhone OS",
      ProductType: productType,
      ProductVersion: version,
      ProtocolVersion: "2",
      UniqueChipID: BigInt(`0x${udid.slice(-12)}`),
      UniqueDeviceID: udid,
    };
  }

  /** What a trusted host may read in a session. */
  domain(name: string | undefined): PlistDictionary {
    const { phone, conditions } = this.device;
    switch (name) {
      case undefined:
        return { ...this.open(), ...this.trusted() };
      case "com.apple.mobile.battery":
        return {
          BatteryCurrentCapacity: phone.identity.battery,
          BatteryIsCharging: phone.identity.battery < 100,
          ExternalChargeCapable: true,
          ExternalConnected: true,
          FullyCharged: phone.identity.battery === 100,
          GasGaugeCapability: true,
          HasBattery: true,
        };
      case "com.apple.international": {
        const { language, region } = new Intl.Locale(phone.identity.language).maximize();
        return { Language: phone.identity.language, Locale: `${language}_${region}` };
      }
      case "com.apple.mobile.iTunes": {
        const { width, height, scale } = phone.identity;
        return { ScreenWidth: width * scale, ScreenHeight: height * scale, ScreenScaleFactor: scale };
      }
      case "com.apple.security.mac.amfi":
        return { DeveloperModeStatus: conditions.developerMode };
      default:
        return {};
    }
  }

  private trusted(): PlistDictionary {
    const lockedLongEnough = this.lockedAt !== undefined && performance.now() - this.lockedAt >= LOCK_LAG_MS;
    return {
      ActivationState: "Activated",
      PasswordProtected: lockedLongEnough && !this.device.conditions.lockUnreported,
      SerialNumber: this.device.phone.identity.serialNumber,
      TimeZone: "UTC",
      TrustedHostAttached: true,
    };
  }
}
