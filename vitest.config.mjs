import { defineConfig } from "vitest/config";

// Tests start real processes, so these bounds only catch a hang. Speed is measured in bench/.
const shared = { testTimeout: 120_000, hookTimeout: 120_000, expect: { poll: { timeout: 60_000 } } };

export default defineConfig({
  test: {
    // More than the cores, because a phone that is settling uses none.
    maxWorkers: 4,
    projects: [
      {
        // No test goes beyond loopback, and every Node process would spend a moment reading these certificates.
        test: { ...shared, name: "e2e", include: ["{bench,e2e}/**/*.test.ts"], env: { NODE_EXTRA_CA_CERTS: "" } },
      },
      { test: { ...shared, name: "unit", include: ["{apps,packages}/*/src/**/*.test.ts"], isolate: false } },
    ],
  },
});
