// Every later release must read this stored trace, with these figures. Never record it again.
import { expect, test } from "vitest";
import { unpackFixture } from "../support/fixture.js";
import { scratchFolder } from "../support/paths.js";
import { commandRow, queuescope, reportOf } from "../support/run.js";

// Under Wine on PoCL: `every-command timed`, which printed the kernel's times; a `scenarios` whose child exits with
// 70000; `scenarios crash`; and a program that was taken for 32-bit.
test("a Windows trace of version 2", () => {
  const folder = unpackFixture("windows-v2", scratchFolder());
  const report = reportOf(folder);
  expect(commandRow(report, "busy")).toMatchObject({ count: 4, timed: 4, totalNs: 334156 + 345838 + 326992 + 169858 });
  expect(report.processes.map(({ program, end }) => [program, end.how, end.exitCode, end.signal])).toEqual([
    ["every-command.exe", "exit", 0, null],
    ["scenarios.exe", "exit", 70000, null],
    ["scenarios.exe", "exit", 70000, null],
    ["scenarios.exe", "signal", -1073741819, "STATUS_ACCESS_VIOLATION (0xC0000005)"],
  ]);
  expect(report.losses).toMatchObject([{ reason: "untraced-program", count: 1 }]);
  expect(queuescope(["report", folder, "-f", "pti"]).stdout).toContain("old.exe (32-bit)");
});
