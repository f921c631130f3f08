// What the tests that are shared with x86-64 do not reach.
import { writeFileSync } from "node:fs";
import { constants } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { toBytes } from "../../src/capture/bytes.js";
import { toEntries, tracingEnvironment } from "../../src/capture/environment.js";
import { launchProgram } from "../../src/capture/launcher.js";
import { linuxParts } from "../../src/capture/locations.js";
import { findNativeParts } from "../../src/capture/native-parts.js";
import { findProgram } from "../../src/capture/program.js";
import { summarize } from "../../src/report/summarize.js";
import { capture, driverOn, launcher } from "../support/captured-launch.js";
import { compile } from "../support/compile.js";
import { emulated, qemu } from "../support/emulator.js";
import { limitsProgram, quietDriver, traced } from "../support/limits.js";
import { scratchFolder } from "../support/paths.js";
import { callsOf, commandRow, run } from "../support/run.js";
import { pocl } from "../support/runtimes.js";
import { guardFlags } from "./set-up.js";

test("the launcher starts a program and records its end", async () => {
  const folder = scratchFolder();
  const inEmulator = join(folder, "launcher");
  writeFileSync(
    inEmulator,
    `#!/bin/sh\nexec '${qemu}' -L '${process.env.QEMU_LD_PREFIX}' '${linuxParts("aarch64").launcher}' "$@"`,
    { mode: 0o755 },
  );
  const command = emulated([limitsProgram(), "end", "in-order", "finish", String(constants.signals.SIGTERM)]);
  const entries = toEntries({ ...process.env, ...quietDriver() });
  const environment = tracingEnvironment(entries, (await findNativeParts()).library, { folder }, {});
  const state = {
    environment,
    descriptors: new Map([0, 1, 2].map((own) => [own, own])),
    ignoredSignals: 0n,
    blockedSignals: 0n,
  };
  const program = findProgram(command.map(toBytes));
  const fate = await launchProgram(
    { ...state, launcher: inEmulator, program, folder, description: '"program":"limits"' },
    {},
  );
  expect(fate).toMatchObject({
    signal: constants.signals.SIGTERM,
    whyUntraceable: expect.stringContaining("another processor"),
  });
  const report = summarize([folder]);
  expect(report.processes).toMatchObject([{ end: { how: "signal", signal: "SIGTERM" } }]);
  expect(commandRow(report, "work")).toMatchObject({ count: 100, timed: 100 });
});

test("a launch that is captured there replays here, with the same outputs", async () => {
  const { launch, stdout } = await capture(["aliases"]);
  expect(stdout).toBe(run([launcher(), "aliases"], { env: pocl.env }).stdout);
  expect(
    (await driverOn({ OCL_ICD_VENDORS: "/etc/OpenCL/vendors/pocl.icd" }).run(launch, {}, { repeats: 1, check: true }))
      .outputs,
  ).toBe("same");
});

test("a loader's code stays guarded against stray jumps once its symbols are redirected", async () => {
  const source = "test/programs/stray-jump.c";
  const loader = compile(source, { name: "libguarded.so", flags: ["-DLOADER", "-shared", "-fPIC", ...guardFlags] });
  const command = [compile(source, { flags: [loader] })];
  expect((await traced(command)).exitCode).toBe(0);
  const { signal, report } = await traced(command, { env: { QEMU_CPU: "max" }, cwd: scratchFolder() });
  expect([signal, callsOf(report, "clGetPlatformIDs")]).toEqual([constants.signals.SIGILL, 1]);
});
