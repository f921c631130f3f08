// A trace in format 1, which every later release must open. Never record it again.
// Six processes ran on the test driver with junk in the stamps' spare bits, each with a wrap in its first kernel;
// the last kept only totals. The lengths of kernels and transfers are those of the driver's own record.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { root, scratchFolder } from "../support/paths.js";
import { callsOf, commandRow, reportOf } from "../support/run.js";

test("the stored Level Zero trace has the figures that it was recorded with", () => {
  const folder = scratchFolder();
  execFileSync("tar", ["-xzf", join(root, "test/fixtures/level-zero-v1.tar.gz"), "-C", folder]);
  const report = reportOf(join(folder, "level-zero-v1"));

  expect(report.processes.map(({ calls }) => calls)).toEqual([30, 29, 39, 16, 36, 38]);
  expect([callsOf(report, "zeInit"), callsOf(report, "zeFenceHostSynchronize")]).toEqual([6, 3]);
  const kernels = report.commands.filter(({ kind }) => kind === "kernel");
  expect(kernels.map(({ name, count, timed, totalNs }) => [name, count, timed, totalNs])).toEqual([
    ["shared", 4, 4, 10_000_000],
    ["long", 1, 1, 2_604_166],
    ["step", 3, 3, 300_000],
    ["new", 2, 2, 208_333],
    ["old", 2, 2, 104_166],
    ["short", 1, 1, 5208],
    ["dropped", 1, 1, 520],
    ["ipc", 1, 0, 0],
  ]);
  expect(report.transfers.map(({ direction, bytes, totalNs }) => [direction, bytes, totalNs])).toEqual([
    ["host-to-device", 256, 9583],
    ["device-to-device", 960, 5155],
    ["fill", 256, 729],
    ["device-to-host", 272, 260],
  ]);
  // A better clock fit may move a start, within the 19 µs that bound the first.
  const { queued, submitted } = commandRow(report, "step").stages;
  expect(queued).toEqual({ count: 3, derived: 3, totalNs: 184_630_778 });
  expect(Math.abs(submitted.totalNs - 91_107_455)).toBeLessThan(3 * 2 * 19_024);
  expect(report.losses.map(({ reason }) => reason).sort()).toEqual(["shared-event", "untraced-extension"]);
});
