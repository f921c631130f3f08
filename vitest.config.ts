import { defineConfig } from "vitest/config";

// The conda-forge pass repeats only what depends on a runtime or a loader.
const onConda = process.env.QUEUESCOPE_TEST_RUNTIMES === "conda";

export default defineConfig({
  test: {
    include: onConda ? ["test/runtimes/**/*.test.ts"] : ["{api,src,test}/**/*.test.ts"],
    testTimeout: 180_000,
    hookTimeout: 180_000,
    maxWorkers: 2,
  },
});
