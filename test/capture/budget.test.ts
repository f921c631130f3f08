import { expect, test } from "vitest";
import { openclProgram } from "../support/compile.js";
import { commandRow, profile } from "../support/run.js";
import { type Script, scriptedOpencl } from "../support/scripted-opencl.js";

const EVENT_NS = 100_000;

function scripted(script: Script, steps: string[], flags: string[] = []) {
  const driver = scriptedOpencl(script);
  return { ...profile([openclProgram("scripted-work"), ...steps], { env: driver.env, flags }), driver };
}

test("where events are costly, short launches are thinned within the budget, and long ones are not", () => {
  const steps = ["short:5:12000", "long:300:50"];
  const { report } = scripted({ eventCostNs: EVENT_NS }, steps);
  const { count, timed, estimate } = commandRow(report, "short");
  expect([count, timed + Number(estimate?.unsampled), estimate?.totalNs]).toEqual([12000, 12000, 12000 * 5000]);
  // The allowance, and then 3% of the run with room for the draw's luck.
  expect(timed).toBeGreaterThan(2000);
  expect(timed).toBeLessThan(2100 + (0.04 * report.wallNs) / EVENT_NS);
  expect(commandRow(report, "long").timed).toBe(50);
  expect(report.overhead.eventsNs).toBeGreaterThan(timed * EVENT_NS * 0.75);
  expect(report.overhead.avoidableNs).toBe(0);
  expect(report.notes.map(({ id }) => id)).toContain("sampled");
});

test.each([
  ["events are cheap", {}, 4000, []],
  ["the program is short", { eventCostNs: EVENT_NS }, 1900, []],
  ["--sample 1 asks for it", { eventCostNs: EVENT_NS }, 4000, ["--sample", "1"]],
])("every command is timed where %s", (_, script, launches, flags) => {
  const { report } = scripted(script, [`short:5:${launches}`], flags);
  expect([commandRow(report, "short").timed, report.losses]).toEqual([launches, []]);
  expect(report.overhead.avoidableNs > launches * EVENT_NS * 0.75).toBe(flags.length > 0);
});

test.each([false, true])(
  "small transfers are thinned too, with likeNvidia %s, and their bytes stay exact",
  (likeNvidia) => {
    const { report } = scripted({ eventCostNs: EVENT_NS, likeNvidia }, ["pieces=12000"]);
    const { count, timed, bytes, estimate } = commandRow(report, "clEnqueueWriteBuffer");
    expect([count, bytes, timed + Number(estimate?.unsampled)]).toEqual([12000, 12000 * 64, 12000]);
    expect(report.losses.map(({ reason }) => reason)).toEqual(["unsampled"]);
    // A driver that stamps every transfer charges for the untimed ones too, unless profiling is switched off.
    const calls = report.functions.find(({ name }) => name === "clEnqueueWriteBuffer");
    expect(report.overhead.eventsNs).toBeLessThan(Number(calls?.totalNs));
    expect(report.overhead.eventsNs).toBeGreaterThan(timed * EVENT_NS * 0.75);
  },
);

test("the program's own events are all timed, unless profiling can be switched off for them", () => {
  const timed = [false, true].map(
    (likeNvidia) => commandRow(scripted({ eventCostNs: EVENT_NS, likeNvidia }, ["events=8000"]).report, "own").timed,
  );
  expect([timed[0], timed[1] < 8000]).toEqual([8000, true]);
});
