import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { scratchFolder } from "../../../test/support/paths.js";
import { ms, seconds, TraceBuilder, us } from "../../../test/support/trace-builder.js";
import { diffRuns } from "../../diff/diff-runs.js";
import { sampleRun } from "../../diff/run-sample.js";
import { summarize } from "../summarize.js";

beforeEach(() => void vi.stubEnv("QUEUESCOPE_IGNORE_LOAD", ""));
afterEach(() => void vi.unstubAllEnvs());

const reportOf = (trace: TraceBuilder) => summarize([trace.save(scratchFolder())]);

test.each([
  { blockedNs: 90 * ms, words: "(mostly blocked)", advice: "a sleep" },
  { blockedNs: 10 * ms, words: "(mostly computing)", advice: "--cpu" },
])("host code is split into running and blocked, and device-idle says $words", ({ blockedNs, words, advice }) => {
  const trace = new TraceBuilder({ load: {} });
  for (let turn = 0; turn < 4; turn++) {
    trace.kernel("step", 5 * ms);
    trace.finish().sleep(100 * ms, blockedNs);
  }
  // The device is busy meanwhile, so this is no part of host code.
  trace.kernel("long", 300 * ms);
  const { breakdown, hostCode, findings } = reportOf(trace.sleep(200 * ms).finish());
  expect(Number(hostCode?.runningNs) / ms).toBeCloseTo((400 * ms - 4 * blockedNs) / ms, 1);
  expect(Number(hostCode?.runningNs) + Number(hostCode?.blockedNs)).toBe(breakdown?.hostNs);
  const finding = findings.find(({ id }) => id === "device-idle");
  expect([finding?.message, finding?.fix]).toEqual([expect.stringContaining(words), expect.stringContaining(advice)]);
});

test("a trace that lacks the threads' clocks has no split, and claims none", () => {
  const trace = new TraceBuilder().call("clFlush", us).host(seconds);
  trace.kernel("step", 5 * ms);
  const { hostCode, findings, processes } = reportOf(trace.finish());
  expect([hostCode, processes[0].processorNs, processes[0].waitingNs]).toEqual([null, null, null]);
  expect(findings[0].message).toMatch(/own code for 1.00 s, in/);
});

test("what a killed process did after its last call is told by the launcher's count", () => {
  const trace = new TraceBuilder({ isKilled: true, load: { watchedNs: seconds, processorNs: 200 * ms } });
  const { hostCode, processes } = reportOf(trace.call("clFlush", us).host(seconds));
  expect([hostCode, processes[0].processorNs]).toEqual([{ runningNs: 200 * ms, blockedNs: 800 * ms }, 200 * ms]);
});

test("a thread that slept until 2 ms after a callback was woken by it", () => {
  const trace = new TraceBuilder({ load: {} });
  const first = trace.kernel("first", 200 * ms);
  const mainNs = trace.nowNs;
  trace
    .thread(2, first.endNs + us)
    .collect(1)
    .callback("event", first.id, () => trace.host(us));
  const { criticalPath } = reportOf(
    trace
      .thread(1, mainNs)
      .sleep(202 * ms)
      .finish(),
  );
  expect(criticalPath?.steps[0]).toMatchObject({ name: "first", totalNs: 200 * ms });
});

const crowded = { watchedNs: seconds, processorNs: 500 * ms, waitingNs: 400 * ms, othersNs: 1500 * ms, processors: 3 };

/** A second of round trips, most of it latency. */
function roundTrips(load: object, rank?: number, kernelNs = 100 * us) {
  const trace = new TraceBuilder({ load: { ...crowded, ...load }, rank });
  for (let turn = 0; turn < 500; turn++) {
    trace.kernel("tiny", kernelNs, { delayNs: 1900 * us });
    trace.finish();
  }
  return trace;
}

test.each([
  ["others hold the processors", {}, /other programs held.* waited 400 ms/],
  ["a quota stops it", { othersNs: 0, throttledNs: 400 * ms }, /quota/],
  ["its own workers compete", { waitingNs: 3 * seconds, othersNs: 50 * ms }, null],
  ["they compete on a large machine", { waitingNs: 9 * seconds, processorNs: 60 * seconds, othersNs: seconds }, null],
  ["others are busy on spare processors", { waitingNs: 190 * ms }, null],
  ["it waits for under 100 ms", { watchedNs: 200 * ms, waitingNs: 90 * ms }, null],
])("a run is called starved or not, and keeps its advice on latency or not: %s", (_, load, warning) => {
  const { notes, findings } = reportOf(roundTrips(load));
  expect(notes).toMatchObject(warning ? [{ id: "busy-host", severity: "warning" }] : []);
  if (warning) expect(notes[0].message).toMatch(warning);
  expect(findings.some(({ id }) => id === "sync-per-launch")).toBe(!warning);
});

test("a job's own ranks are not other programs, unless they cannot have been on its processors", () => {
  const notesOf = (processors: number) => {
    const folder = roundTrips({}, 0).save(scratchFolder());
    roundTrips({ processorNs: 1400 * ms, waitingNs: 0, processors }, 1).save(folder);
    return summarize([folder]).notes.map(({ id }) => id);
  };
  expect([notesOf(3), notesOf(12)]).toEqual([[], ["busy-host"]]);
});

test("one starved run takes every verdict from a comparison, unless the load is to be ignored", () => {
  const compare = () => {
    const side = (kernelNs: number, loads: object[]) => ({
      label: "",
      runs: loads.map((load, run) => sampleRun(reportOf(roundTrips(load, undefined, kernelNs + run * 100)))),
    });
    const quiet = { waitingNs: 0 };
    return diffRuns({ before: side(100 * us, [quiet, quiet, quiet]), after: side(250 * us, [quiet, {}, quiet]) }, 5);
  };
  const { rows, warnings, findings, gate } = compare();
  expect(new Set(rows.map(({ verdict, doubt }) => `${verdict} ${doubt}`))).toEqual(new Set(["unknown busy-host"]));
  expect(warnings).toEqual([{ id: "busy-host", message: expect.stringMatching(/^After: .* 1 of 3 runs.* disturbed/) }]);
  expect([findings, gate?.outcome]).toEqual([[], "undecided"]);
  vi.stubEnv("QUEUESCOPE_IGNORE_LOAD", "1");
  expect(compare().gate?.outcome).toBe("failed");
});
