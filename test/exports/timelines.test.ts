import { expect, test } from "vitest";
import { summarize } from "../../src/report/summarize.js";
import { parentsOf, type ReadSlice, timelineOf } from "../support/exported-timeline.js";
import { unpackFixture } from "../support/fixture.js";
import { scratchFolder } from "../support/paths.js";
import { callsOf, commandRow } from "../support/run.js";
import { crowdedTrace, figuresOfReport, figuresOfSlices, recordTour } from "../support/timeline-traces.js";
import { ms, TraceBuilder, us } from "../support/trace-builder.js";

const named = (slices: ReadSlice[], name: string) => slices.filter((slice) => slice.name === name);
const arrows = (flows: ReadSlice[][]) => flows.map((ends) => ends.map(({ name }) => name).join(" > "));

test.for(["opencl-v1", "level-zero-v1"])("each process of %s has the report's counts and times", (fixture) => {
  const folder = unpackFixture(fixture, scratchFolder());
  const { processes, losses } = summarize([folder]);
  for (const { pid, commands, timelineStopsNs } of processes) {
    const { slices, flows } = timelineOf([folder], { pid });
    if (timelineStopsNs === 0) {
      expect(slices.map(({ name }) => name)).toEqual(["totals only", "summary"]);
      continue;
    }
    expect(figuresOfSlices(slices)).toEqual(figuresOfReport(summarize([folder], { pid })));
    expect(flows.filter(([source]) => source.category === "call")).toHaveLength(commands);
  }
  const inFile = timelineOf([folder]).slices.filter(({ category }) => category === "loss");
  expect(inFile.map(({ name, args }) => ({ reason: name, ...args }))).toEqual(losses);
});

test("a run that ends in a crash shows all that it did", async () => {
  const { folder, report } = await recordTour();
  const { slices, flows, counters } = timelineOf([folder]);
  const one = (name: string) => named(slices, name)[0];
  expect(figuresOfSlices(slices)).toEqual(figuresOfReport(report));

  const parents = parentsOf(slices);
  const around = (name: string) => named(slices, name).map((slice) => parents.get(slice)?.name);
  const solve = 'solve "\\ \\x1b[2J é';
  expect([around("step"), around("clFinish")]).toEqual([[solve], [solve, solve]]);
  expect(around("clEnqueueNDRangeKernel")).toEqual(["step", "step", "step", undefined]);
  const [release, open] = ["clReleaseMemObject", "clReleaseMemObject (unfinished)"];
  expect(around("clGetPlatformIDs").slice(-4)).toEqual([release, release, open, open]);
  expect(slices.filter(({ track }) => track.includes("lane"))).toEqual([]);

  const launch = "clEnqueueNDRangeKernel";
  expect(arrows(flows)).toEqual([
    "clEnqueueWriteBuffer > clEnqueueWriteBuffer",
    `${launch} > producer`,
    ...["producer > consumer", `${launch} > consumer`, "producer > consumer", `${launch} > consumer`],
    `${launch} > stuck`,
  ]);
  const onDevice = (name: string) => `GPU 0.0: ${name} (Scripted device, OpenCL)`;
  expect(
    named(slices, "consumer")
      .map(({ track }) => track)
      .sort(),
  ).toEqual([1, 2].map((n) => onDevice(`queue ${n}`)));
  expect(one("consumer").args).toMatchObject({
    ...{ globalSize: "64", localSize: "8", runningNs: 64_000, waitsFor: `${one("producer").args.id}` },
    callSite: expect.stringMatching(/^timeline-tour\.c:\d+$/),
  });
  expect(named(slices, "clEnqueueWriteBuffer").map(({ args }) => args)).toMatchObject([
    { blocking: true },
    { bytes: 4096, direction: "host-to-device" },
  ]);
  expect(one("clFlush").args.error).toBe("CL_INVALID_COMMAND_QUEUE");
  expect(one("stuck")).toMatchObject({
    ...{ track: onDevice("queue 2, without times"), startNs: named(slices, launch)[3].startNs, ns: null },
    args: { outcome: "unfinished" },
  });

  const folded = named(slices, "clGetEventInfo (polling)").reduce((sum, { args }) => sum + Number(args.calls), 0);
  expect(folded).toBeGreaterThan(0);
  expect(named(slices, "clGetEventInfo").length + folded).toBe(callsOf(report, "clGetEventInfo"));
  expect(["launched", "paused", "killed by SIGABRT", "unfinished-commands"].map(one)).toMatchObject([
    { category: "mark", ns: null },
    { category: "pause", track: "recording" },
    { category: "end" },
    { category: "loss", args: { count: 1 } },
  ]);

  const values = (name: string) => counters[`${report.processes[0].pid} ${onDevice(name)}`].map(([, value]) => value);
  expect(values("allocated bytes").slice(0, 4)).toEqual([4096, 5096, 4096, 5096]);
  expect(values("timed commands in flight").slice(0, 3)).toEqual([1, 0, 1]);
  expect(values("timed commands in flight").at(-1)).toBe(0);
});

test("on a device that drifts and gives bad stamps, lengths are the device's and doubts are shown", async () => {
  const { folder, report } = await recordTour({
    devices: [{ driftPpm: 300 }],
    stamps: { producer: [[null, 0n, null, null, null]], clEnqueueWriteBuffer: [[0n, 0n, 0n, 0n, 0n]] },
  });
  const { slices } = timelineOf([folder]);
  const [producer] = named(slices, "producer");
  expect(producer.args).toMatchObject({
    runningNs: commandRow(report, "producer").totalNs,
    flaggedStamps: "submit missing",
  });
  const next = named(slices, "consumer").find(({ track }) => track === producer.track);
  expect(producer.ns).toBe(Math.min(producer.args.runningNs, next.startNs - producer.startNs));
  expect(slices.find(({ category }) => category === "transfer")).toMatchObject({
    ns: null,
    args: { outcome: "untimed", untimedReason: "bad-stamps" },
  });
});

test("commands that overlap get lanes, and times stay exact after forty days", () => {
  const folder = crowdedTrace();
  const { slices, flows, counters } = timelineOf([folder]);
  expect(figuresOfSlices(slices)).toEqual(figuresOfReport(summarize([folder])));
  const kernels = slices.filter(({ category }) => category === "kernel");
  expect(kernels.map(({ name, track, ns }) => [name, track.replace(/.*: | \(.*/g, ""), ns])).toEqual([
    ["long", "queue 1", 5_000_005],
    ["inside", "queue 1, lane 2", 1_000_000],
    ["across", "queue 1, lane 2", 6_000_007],
    ["touching", "queue 1", 1005],
    ["empty", "queue 1", 0],
    ["last<float>(float*)", "queue 1", 1003],
  ]);
  expect(named(slices, "clEnqueueNDRangeKernel")[0].startNs).toBe(3_456_000_000_001_002);
  expect(arrows(flows.filter(([source]) => source.category === "kernel"))).toEqual([
    ...["long > touching", "across > touching", "touching > empty", "empty > last<float>(float*)"],
  ]);
  expect(Object.values(counters)[0].map(([, value]) => value)).toEqual([1, 2, 3, 4, 5, 6, 5, 4, 3, 1, 0]);
});

test("a window keeps what overlaps it whole, with the counters' values at its start", () => {
  const story = new TraceBuilder();
  const kernels = ["early", "astride", "within", "late"];
  kernels.reduce((after, name) => [story.kernel(name, 10 * ms, { after })], []);
  const folder = story.finish().save(scratchFolder());
  const { slices, flows, counters } = timelineOf([folder], { fromNs: 15 * ms, toNs: 25 * ms });
  expect(slices.map(({ name }) => name)).toEqual(["clFinish", "astride", "within", "time-window"]);
  expect([slices[1].ns, arrows(flows)]).toEqual([10 * ms, ["astride > within"]]);
  expect(Object.values(counters)).toEqual([
    [
      [15 * ms, 3],
      [slices[1].startNs + 10 * ms, 2],
    ],
  ]);
  expect(timelineOf([folder], { fromNs: 1000 * ms }).slices).toMatchObject([
    { args: { message: "Nothing happened from 1.00 s to the end. The trace ends at 40.0 ms." } },
  ]);
});

test("calls that straddle, as after a step of the clock, keep their times on another lane", () => {
  const story = new TraceBuilder()
    .call("clFlush", 10 * us)
    .thread(1, 5 * us)
    .call("clFinish", 10 * us);
  expect(timelineOf([story.save(scratchFolder())]).slices).toMatchObject([
    { track: "thread 1", startNs: 0, ns: 10 * us },
    { track: "thread 1, lane 2", startNs: 5 * us, ns: 10 * us },
  ]);
});

test("processes with one pid stay apart, and so do their arrows", () => {
  const folders = [1, 2].map((startNs) => crowdedTrace(scratchFolder(), startNs));
  const alone = timelineOf([folders[0]]);
  const { slices, flows } = timelineOf(folders);
  expect(new Set(named(slices, "long").map(({ pid }) => pid)).size).toBe(2);
  expect(flows.filter(([from, to]) => from.pid === to.pid)).toHaveLength(2 * alone.flows.length);
});
