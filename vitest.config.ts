import { defineConfig } from "vitest/config";

const tests = (...folders: string[]) => folders.map((folder) => `${folder}/**/*.test.ts`);
const slow = [
  ...tests("test/slow", "test/fuzz"),
  // These stay beside the tests of their part. Each starts many large programs, builds many kernels, or simulates.
  "src/**/error-rates.test.ts",
  "test/capture/{real-programs,host-samples}.test.ts",
  "test/exports/tables.test.ts",
  "test/kernel/{counts,explain,findings,replay}.test.ts",
  "test/launch/clusters.test.ts",
  "test/reading/log.test.ts",
  "test/runtimes/{doctor,kernel-capture,kernel-counts}.test.ts",
  "test/viewer/page.test.ts",
];

/** Tests run side by side and so starve each other, which must change no note, finding or verdict. */
const env = { QUEUESCOPE_IGNORE_LOAD: "1" };

/** Only unit tests may mock modules. The others share a worker's modules, which spares each file loading the source. */
const project = (name: string, include: string[], exclude: string[] = []) => ({
  test: { name, include, exclude, env, isolate: name === "unit", testTimeout: 180_000, hookTimeout: 180_000 },
});

// The conda-forge pass repeats only what depends on a runtime or a loader, and runs what needs Perfetto or an old glibc.
const projects =
  process.env.QUEUESCOPE_TEST_RUNTIMES === "conda"
    ? [
        project("conda", [
          ...tests("test/runtimes", "test/perfetto", "test/old-glibc"),
          "test/slow/differential.test.ts",
        ]),
      ]
    : [
        project("unit", tests("api", "src"), slow),
        project("whole", tests("test"), [
          ...slow,
          ...tests("test/windows", "test/arm", "test/perfetto", "test/old-glibc"),
        ]),
        project("slow", slow),
      ];

// Many tests wait for a program that sleeps, so a third worker keeps two cores busy.
export default defineConfig({ test: { projects, maxWorkers: 3 } });
