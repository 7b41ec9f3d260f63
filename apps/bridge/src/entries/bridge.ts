import { bridgeService } from "@phonefleet/client";
import { currentHome } from "@phonefleet/core";
import { startBridge } from "../bridge.ts";

const home = currentHome();
await bridgeService(home).runDetached(() => startBridge(home));
