import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/windows/*.test.ts"],
    globalSetup: "test/windows/set-up.ts",
    testTimeout: 180_000,
    hookTimeout: 180_000,
    maxWorkers: 2,
  },
});
