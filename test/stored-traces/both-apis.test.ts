// Every later release must read this stored trace, with these figures. Never record it again.
import { expect, test } from "vitest";
import { unpackFixture } from "../support/fixture.js";
import { scratchFolder } from "../support/paths.js";
import { callsOf, commandRow, queuescope, reportOf } from "../support/run.js";

// Three programs, which between them write the records that version 2 added:
//   on PoCL, with --args and --stacks: steered start push=outer launch=first push=inner 3{ launch=second } wait pop
//     mark=half pop pause launch=second wait resume 20{ call }
//   on PoCL, with --hash-transfers: objects memory builds uploads
//   on the Level Zero test driver, with --sample 4 --exclude-kernels left: steered start launch=left 100{ launch=drawn wait }
test("a trace of version 2", () => {
  const folder = unpackFixture("both-apis-v2", scratchFolder());
  const report = reportOf(folder);
  expect(report.processes.map(({ calls, pauses }) => [calls, pauses])).toEqual([
    [42, 1],
    [219, 1],
    [419, 0],
  ]);
  expect(callsOf(report, "clGetMemObjectInfo")).toBe(20);
  expect(report.ranges.map(({ path, commands }) => [path.join("/"), commands])).toEqual([
    ["outer", 4],
    ["outer/inner", 3],
  ]);
  expect(report.marks).toMatchObject([{ name: "half", count: 1 }]);
  expect(report.callSites).toContainEqual(expect.objectContaining({ offset: "0x358f", calls: 4, timed: 4 }));
  expect(commandRow(report, "drawn")).toMatchObject({ count: 100, timed: 34, estimate: { totalNs: 100 * 10_000 } });
  expect(commandRow(report, "left")).toMatchObject({ count: 1, timed: 0 });
  expect(report.uploads?.repeated).toMatchObject({ count: 101, bytes: 103_812_096 });
  expect(report.memory?.[0]).toMatchObject({ allocations: 11, peakBytes: 4_612_096 });
  expect(report.leaks?.[0]).toMatchObject({ type: "buffer", count: 5, bytes: 4_399_104 });
  expect(report.builds?.some(({ log }) => log?.includes("no_such_name"))).toBe(true);
  expect(report.kernels).toContainEqual(expect.objectContaining({ name: "tiled", localBytes: 1024 }));
  expect(report.losses.map(({ reason }) => reason)).toEqual(["missing-binary", "filtered-kernels", "unsampled"]);
  expect(queuescope(["log", folder]).stdout).toContain('clCreateKernel(program#2, name="second") -> kernel#2 second');
});
