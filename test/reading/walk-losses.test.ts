import { expect, test } from "vitest";
import { TraceWalk } from "../../src/read/read.js";
import { compile } from "../support/compile.js";
import { lossesOf, quietDriver, traced } from "../support/limits.js";

const program = compile("test/programs/scripted-work.c", { flags: ["-lOpenCL"] });
const byReason = (losses) => Object.fromEntries(losses.map((loss) => [loss.reason, loss]));

test.each([
  ["a whole timeline", {}],
  ["totals alone", { summary: true }],
  ["a timeline that stops with commands in flight", { maxBytes: 1_000_000 }],
])("the losses of single events are the report's, for %s", async (_, options) => {
  const work = [...Array(20_000).fill("+small:1"), "small:1", "failure", "stuck"];
  const { folder, report } = await traced([program, ...work], { env: quietDriver(), ...options });
  expect(lossesOf(report)).toMatchObject({ "failed-commands": 1, "unfinished-commands": 1 });
  expect("timeline-stopped" in lossesOf(report)).toBe("maxBytes" in options);

  const walk = new TraceWalk([folder]);
  for (const process of walk.processes) walk.load(process, { call() {} });
  walk.omissions();
  expect(byReason(walk.omissions().losses)).toEqual(byReason(report.losses));
});
