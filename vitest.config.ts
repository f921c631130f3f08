import { configDefaults, defineConfig } from "vitest/config";

// The conda-forge pass repeats only what depends on a runtime or a loader, and runs what needs Perfetto, which it installs.
const onConda = process.env.QUEUESCOPE_TEST_RUNTIMES === "conda";

export default defineConfig({
  test: {
    include: onConda ? ["test/{runtimes,perfetto}/**/*.test.ts"] : ["{api,src,test}/**/*.test.ts"],
    exclude: [...configDefaults.exclude, "test/windows/**", ...(onConda ? [] : ["test/perfetto/**"])],
    testTimeout: 180_000,
    hookTimeout: 180_000,
    maxWorkers: 2,
  },
});
