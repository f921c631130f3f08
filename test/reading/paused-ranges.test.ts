// A range spans its pauses everywhere but in the report, so each other output must say how to get the report's figure.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { traced } from "../support/limits.js";
import { scratchFolder } from "../support/paths.js";
import { queuescope } from "../support/run.js";
import { steeredLevelZero } from "../support/steered.js";
import { indexOf, slicesOf } from "../support/viewer-index.js";

test("SQL and timelines give a range's paused time, and the viewer flags it", async () => {
  const { program, env } = steeredLevelZero.prepare();
  const words = "start push=broken 2{ call pause call-for=20 resume } pop push=whole call pop".split(" ");
  const { folder, report } = await traced([program, ...words], { env });
  const walls = report.ranges.toSorted((a, b) => a.path[0].localeCompare(b.path[0])).map(({ wallNs }) => wallNs);
  const { pausedNs } = report.processes[0];

  const query = "select duration_ns - paused_ns, paused_ns from ranges where kind = 'range' order by name";
  const lines = queuescope(["sql", folder, query, "-f", "csv"]).stdout.trimEnd().split("\n").slice(1);
  expect(lines.map((line) => line.split(",").map(Number))).toEqual([
    [expect.closeTo(walls[0], -1), expect.closeTo(pausedNs, -1)],
    [expect.closeTo(walls[1], -1), 0],
  ]);

  const path = join(scratchFolder(), "trace.json");
  queuescope(["export", folder, "-f", "chrome", "-o", path]);
  const slices = JSON.parse(readFileSync(path, "utf8")).traceEvents.filter(({ cat }) => cat === "range");
  expect(slices.map(({ args }) => args?.pausedNs)).toEqual([expect.closeTo(pausedNs, -1), undefined]);

  expect(slicesOf(indexOf(folder).open, "ranges")).toMatchObject([
    { label: "broken", flag: "paused", remark: expect.stringContaining("includes paused time") },
    { label: "whole", flag: null, remark: "" },
  ]);
});
