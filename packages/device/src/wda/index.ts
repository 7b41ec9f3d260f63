import type { OpenDriver } from "../driver.ts";
import { WdaClient } from "./client.ts";
import { reachRunner } from "./runner.ts";
import { WdaDriver } from "./wda-driver.ts";

export const openWdaDriver: OpenDriver = async (context, { mayStart }, deadline) => {
  const client = new WdaClient(context);
  try {
    await reachRunner(context, client, mayStart, deadline);
    const driver = new WdaDriver(context, client);
    // A still that is taken while the very first tree is slow needs a measure to fall back on.
    await driver.display(deadline).catch(() => deadline.check());
    return driver;
  } catch (error) {
    client.close();
    throw error;
  }
};
