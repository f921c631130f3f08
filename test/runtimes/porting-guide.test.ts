import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { compile } from "../support/compile.js";
import { type DriverSettings, loader, testDriver, validationEnv } from "../support/level-zero.js";
import { root } from "../support/paths.js";
import { run } from "../support/run.js";
import { timedRuntimes } from "../support/runtimes.js";

/** Runs an example, which fails unless its data came back intact, and returns the numbers on its two lines. */
function runExample(name: string, library: string, env: Record<string, string>) {
  const program = compile(`examples/porting/${name}.c`, { flags: ["-Werror", library] });
  const { status, stdout, stderr } = run([program], { env });
  expect(status, stderr).toBe(0);
  expect(stdout).toMatch(/^host to device: .*\ndevice to host: .*\n$/);
  return stdout.split("\n", 2).map((line) => line.match(/-?\d+/g).map(BigInt));
}

test.each(timedRuntimes)("the OpenCL example times both copies on $name", ({ env }) => {
  for (const [ranNs, sinceQueuedNs, sinceSubmitNs] of runExample("opencl-copy", "-lOpenCL", env)) {
    expect(ranNs).toBeGreaterThan(0n);
    expect(sinceQueuedNs).toBeGreaterThanOrEqual(sinceSubmitNs);
  }
});

describe.each<DriverSettings>([
  // Both counters wrap after 50 ms, which is how long each command lasts.
  { HZ: 19_200_000n, KERNEL_BITS: 32, DEVICE_BITS: 36, START_TICKS: 2n ** 36n - 960_000n, COMMAND_TICKS: 960_000 },
  { HZ: 12_000_000n, KERNEL_BITS: 32, DEVICE_BITS: 64, START_TICKS: 2n ** 60n - 1000n },
  { HZ: 38_400_000n, KERNEL_BITS: 64, DEVICE_BITS: 64, START_TICKS: 2n ** 63n },
])(`on ${loader.name} at $HZ Hz and $KERNEL_BITS/$DEVICE_BITS bits`, (clock) => {
  const toNs = (ticks: bigint) => (ticks * 10n ** 9n) / BigInt(clock.HZ);

  function runOnDriver(name: string, kind: string) {
    const driver = testDriver({ ...clock, JUNK: 1, STRICT_SIGNALS: 1 });
    const printed = runExample(name, "-lze_loader", { ...driver.env, ...validationEnv });
    return { printed, commands: driver.record().filter((command) => command.kind === kind) };
  }

  test("timing by event gives the driver's own times", () => {
    const { printed, commands } = runOnDriver("level-zero-events", "copy");
    expect(commands.map(({ name }) => name)).toEqual(["H2D", "D2H"]);
    expect(printed.map(([ranNs]) => ranNs)).toEqual(commands.map((copy) => toNs(copy.endTicks - copy.startTicks)));
    for (const [, sinceQueuedNs, sinceSubmitNs] of printed) {
      expect(sinceSubmitNs).toBeGreaterThanOrEqual(0n);
      expect(sinceQueuedNs).toBeGreaterThan(sinceSubmitNs);
    }
    // The copies share one SUBMIT, so their delays differ as their starts do, give or take rounding.
    const apartNs = toNs(commands[1].startTicks - commands[0].startTicks);
    expect([0n, 1n]).toContain(printed[1][2] - printed[0][2] - apartNs);
  });

  test("timing by global timestamps gives the driver's own times", () => {
    const { printed, commands } = runOnDriver("level-zero-global", "write-timestamp");
    const [first, second, third] = commands.map(({ startTicks }) => startTicks);
    expect(printed).toEqual([[toNs(second - first)], [toNs(third - second)]]);
  });
});

test("every piece of C in the guide comes from the example that it names", () => {
  const guide = readFileSync(join(root, "docs/level-zero.md"), "utf8");
  const unindented = (code: string) => code.replace(/^ +/gm, "");
  const pieces = [...guide.matchAll(/<!-- (\S+) -->\n```c\n(.*?)```/gs)];
  expect(pieces).toHaveLength(guide.match(/^```c$/gm).length);
  for (const [, file, code] of pieces) {
    expect(unindented(readFileSync(join(root, "examples/porting", file), "utf8"))).toContain(unindented(code));
  }
});
