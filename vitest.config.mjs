import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{apps,packages}/*/src/**/*.test.ts", "{bench,e2e}/**/*.test.ts"],
    // Tests start real processes, so these bounds only catch a hang. Speed is measured in bench/.
    testTimeout: 90_000,
    hookTimeout: 90_000,
    maxWorkers: 3,
  },
});
