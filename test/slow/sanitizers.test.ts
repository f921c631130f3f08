import { describe, expect, test } from "vitest";
import { compile } from "../support/compile.js";
import { levelZeroProgram } from "../support/level-zero.js";
import { libraryBuiltWith } from "../support/library-builds.js";
import { limitsProgram, lossesOf, sourcesIn, traced } from "../support/limits.js";
import { commandRow } from "../support/run.js";
import { pocl } from "../support/runtimes.js";

const ROUNDS = 400;

describe.each([
  { sanitizers: "address,undefined", fault: "overflow", complaint: /AddressSanitizer.*#0 \S+ in add_profiling/s },
  { sanitizers: "thread", fault: "race", complaint: /ThreadSanitizer: data race.*add_profiling/s },
])("the library under -fsanitize=$sanitizers", ({ sanitizers, fault, complaint }) => {
  const flags = [`-fsanitize=${sanitizers}`, "-fno-sanitize-recover=all", "-O1", "-g"];
  const program = limitsProgram(flags);
  const driver = (api: string) =>
    compile(
      sourcesIn(`test/drivers/${api}`).filter((file) => !file.endsWith("host-clock.c")),
      { flags: ["-shared", "-fPIC", "-fvisibility=hidden", "-Wl,-z,nodelete", ...flags], name: "sanitized-driver.so" },
    );

  // The scenarios release little, on purpose.
  const env = () => ({
    OCL_ICD_VENDORS: driver("opencl"),
    QUEUESCOPE_LIBRARY: libraryBuiltWith(flags[0]),
    ASAN_OPTIONS: "detect_leaks=0",
  });

  test.each([
    ["a whole timeline", {}, {}],
    ["the size limit", { maxBytes: 1e6 }, { "timeline-stopped": 1 }],
    ["totals only", { summary: true }, {}],
  ])("is clean with shared queues, callbacks, object churn and forks, and %s", async (_, settings, losses) => {
    const { stderr, exitCode, report } = await traced([program, "churn", String(ROUNDS)], { env: env(), ...settings });
    expect([stderr, exitCode]).toEqual(["", 0]);
    expect(commandRow(report, "work").timed + commandRow(report, "late").timed).toBe(16 * ROUNDS);
    expect(lossesOf(report)).toEqual(losses);
  });

  test.each(["threads 20 8 100", "threads 1 460 2", "at-exit", "hold 2000", "poll flush 1000"])(
    "is clean in %s",
    async (scenario) => {
      const { stderr, exitCode, report } = await traced([program, ...scenario.split(" ")], { env: env() });
      expect([stderr, exitCode, report.processes.length]).toEqual(["", 0, 1]);
    },
  );

  test.each(["threads", "contested", "polling", "forked"])("is clean in Level Zero's %s", async (scenario) => {
    const command = [levelZeroProgram("ze-capture", flags), scenario];
    const options = { env: { ...env(), ZE_ENABLE_ALT_DRIVERS: driver("level-zero") } };
    const { stderr, exitCode, report } = await traced(command, options);
    expect([stderr, exitCode]).toEqual(["", 0]);
    expect(report.commands[0].timed).toBeGreaterThan(0);
  });

  test("is caught when a faulty program leads it astray", async () => {
    const { stderr, exitCode } = await traced([program, "fault", fault], { env: env() });
    expect(stderr).toMatch(complaint);
    expect(exitCode).not.toBe(0);
  });
});

test("a program built with AddressSanitizer runs under the ordinary library", async () => {
  const env = { ...pocl.env, ASAN_OPTIONS: "detect_leaks=0" };
  const { stderr, exitCode, report } = await traced([limitsProgram(["-fsanitize=address"]), "launch", "100", "10"], {
    env,
  });
  expect([stderr, exitCode]).toEqual(["", 0]);
  expect(commandRow(report, "work")).toMatchObject({ count: 100, timed: 100 });
});
