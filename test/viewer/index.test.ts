// What the viewer makes of traces, held against their reports.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parseTimeNs } from "../../src/cli/time-options.js";
import { TraceError } from "../../src/format/trace-error.js";
import { openTrace } from "../../src/model/run/trace.js";
import { evidence } from "../../src/viewer/engine/links.js";
import { picture } from "../../src/viewer/engine/picture.js";
import { tables } from "../../src/viewer/engine/tables.js";
import { requireFewEvents } from "../../src/viewer/html-limit.js";
import { damaged, forged, seededRandom } from "../fuzz/mutations.js";
import { openclProgram } from "../support/compile.js";
import { unpackFixture } from "../support/fixture.js";
import { traced } from "../support/limits.js";
import { scratchFolder } from "../support/paths.js";
import { queuescope } from "../support/run.js";
import { scriptedOpencl } from "../support/scripted-opencl.js";
import { crowdedTrace, figuresOfReport, recordTour } from "../support/timeline-traces.js";
import { ms, TraceBuilder, us } from "../support/trace-builder.js";
import { always, indexOf, slicesOf } from "../support/viewer-index.js";

/** A table in the form of `figuresOfReport`. Polls and open calls have rows that the report lacks. */
function figuresOf(open, table) {
  const figures = {};
  for (const { name, count, totalNs } of tables(open, always)[table]) {
    const { label, full } = open.index.contents.names[name];
    if (/^clGetEventInfo|QueryStatus|did not return/.test(label)) continue;
    figures[full] = { count: (figures[full]?.count ?? 0) + count, ns: (figures[full]?.ns ?? 0) + totalNs };
  }
  return figures;
}

function expectReportsFigures({ open, report }) {
  expect({ calls: figuresOf(open, "calls"), commands: figuresOf(open, "commands") }).toEqual(figuresOfReport(report));
}

const labelsOf = (slices) => slices.map(({ label }) => label);

test("a run that does one of each thing, and crashes", async () => {
  const { open, report } = indexOf((await recordTour()).folder);
  expectReportsFigures({ open, report });

  const commands = slicesOf(open, "queue");
  const producer = commands.find(({ label }) => label === "producer");
  expect(producer.linked).toEqual(["Enqueued by clEnqueueNDRangeKernel", "Awaited by consumer", "Awaited by consumer"]);
  expect(producer.stack.frames.find(({ isCallSite }) => isCallSite).place).toMatch(/^cl-setup\.h:\d+$/);
  const consumer = commands.find(({ label }) => label === "consumer");
  expect(consumer.linked).toContain("Waits for producer");
  expect(consumer.facts).toContainEqual(["Work size", "64, local 8"]);
  expect(commands[0].facts).toContainEqual(["Size", "4.00 KiB (4,096 bytes)"]);

  const [stuck] = slicesOf(open, "untimed");
  expect(stuck).toMatchObject({ label: "stuck", flag: "unfinished", endNs: stuck.links[0].slice.startNs, stages: [] });
  expect(stuck.facts).toContainEqual(["Duration", "not known"]);

  const calls = slicesOf(open, "thread");
  expect(calls.filter(({ flag }) => flag).map(({ label, remark }) => [label, remark])).toEqual([
    ["clFlush", "It returned CL_INVALID_COMMAND_QUEUE."],
    ["clReleaseMemObject (did not return)", expect.stringContaining("still inside")],
  ]);
  expect(labelsOf(calls)).toContain("clGetEventInfo (polling loop)");
  expect(labelsOf(calls.filter(({ lane }) => lane !== calls[0].lane))).toContain("clGetPlatformIDs");
  expect(calls.filter(({ kind }) => kind === "launch").map(({ linked }) => linked.join())).toEqual([
    ...["Enqueued producer", "Enqueued consumer", "Enqueued consumer", "", "Enqueued stuck"],
  ]);
  const outer = 'solve "\\ \\x1b[2J é';
  expect(labelsOf(slicesOf(open, "ranges"))).toEqual([outer, `${outer}/step`, "launched"]);
  expect(labelsOf(slicesOf(open, "gaps"))).toEqual(["paused"]);

  const { processes, overview } = open.index.contents;
  expect(processes[0].tracks.find(({ kind }) => kind === "memory").peak).toBe(5096);
  expect(processes[0].tracks.find(({ kind }) => kind === "busy").isPartial).toBe(true);
  expect(overview.warnings).toEqual([expect.stringMatching(/^unfinished-commands \(1\)/)]);
  expect(overview.breakdown).toContainEqual(expect.objectContaining({ part: "kernelsNs", name: "kernels" }));
  const { slice } = evidence(open, overview.findings[0].examples[0]);
  expect(open.index.contents.styles[slice.style].flag).toBe("open");
});

test("commands without believable times get none, and flagged stamps are named", async () => {
  const stamps = { bad: [[0n, 0n, 0n, 0n, 0n]], odd: [[null, { afterStartNs: 9e8 }, null, null, null]] };
  const { env } = scriptedOpencl({ stamps });
  const { folder } = await traced([openclProgram("scripted-work"), "bad:10", "odd:2000", "good:10:4", "failure"], {
    env,
  });
  const { open, report } = indexOf(folder);
  expectReportsFigures({ open, report });
  const untimed = slicesOf(open, "untimed");
  expect(untimed.map(({ flag, startNs, endNs }) => [flag, endNs - startNs])).toEqual([
    ["untimed", 0],
    ["failed", 0],
  ]);
  expect(untimed[0].remark).toContain("the driver's stamps were zero");
  const [odd, good] = slicesOf(open, "queue");
  expect(odd.doubts).toEqual([expect.stringMatching(/^SUBMIT is /)]);
  expect(odd.stages.map(({ name }) => name)).toEqual(["until start", "running"]);
  expect(good.doubts).toEqual([]);
});

test("where only totals were kept, the timeline says so", async () => {
  const { env } = scriptedOpencl();
  const { folder } = await traced([openclProgram("scripted-work"), "work:10"], { env, summary: true });
  const { open } = indexOf(folder);
  expect(open.index.lanes.map(({ track }) => track)).toEqual(["gaps"]);
  expect(labelsOf(slicesOf(open, "gaps"))).toEqual(["no timeline: only totals were kept"]);
});

test("overlapping commands get lanes of their own, also forty days in", () => {
  const { open, report } = indexOf(crowdedTrace());
  expectReportsFigures({ open, report });
  const commands = slicesOf(open, "queue");
  const first = commands[0].lane;
  expect(commands.map(({ label, lane }) => [label, lane - first])).toEqual([
    ...[
      ["long", 0],
      ["inside", 1],
      ["across", 1],
    ],
    ...[
      ["touching", 0],
      ["empty", 0],
      ["last<float>(float*)", 0],
    ],
  ]);
  expect(tables(open, always).busy[0].ns).toBe(report.deviceUsage[0].busyNs);
});

function steps(count: number) {
  const story = new TraceBuilder().call("clGetPlatformIDs", 50 * us);
  for (let step = 0; step < count; step++) {
    story.kernel("solve", 100 * us, { after: [story.write(4096, 30 * us, { queue: 2 })] });
    story.finish().host(step === 7 ? 400 * ms : 20 * us);
  }
  return story.save(scratchFolder());
}

test("the critical path fills the run and adds up to the report's, and a finding leads to its pause", () => {
  const { open, report } = indexOf(steps(100));
  const path = slicesOf(open, "path");
  expect(path.map(({ startNs }) => startNs)).toEqual([0, ...path.slice(0, -1).map(({ endNs }) => endNs)]);
  expect(path.at(-1).endNs).toBe(report.wallNs);
  for (const [kind, own] of [
    ["kernel", "kernel"],
    ["transfer", "transfer"],
    ["launch-latency", "latency"],
  ]) {
    const ns = path.reduce((sum, slice) => sum + (slice.kind === own ? slice.endNs - slice.startNs : 0), 0);
    expect(ns).toBe(report.criticalPath.steps.find((step) => step.kind === kind).totalNs);
  }
  const gap = evidence(open, report.findings.find(({ id }) => id === "device-idle").example);
  expect(gap).toMatchObject({ isGap: true, slice: { startNs: gap.toNs } });
  expect((gap.toNs - gap.fromNs) / ms).toBeCloseTo(400, 1);
});

test("too many events for a page are refused, with a window that fits and is nearly full", () => {
  const folder = steps(100);
  const eventsIn = (window) => {
    const { calls, commands } = tables(indexOf(folder, window).open, always);
    return [...calls, ...commands].reduce((sum, { count }) => sum + count, 0);
  };
  const refusalOf = (window) => {
    try {
      requireFewEvents(openTrace([folder]), window, 120);
    } catch (error) {
      return error.message;
    }
  };
  expect(refusalOf({})).toContain(`at most 120 events, and this one would have ${eventsIn({})}:`);
  for (const asked of [{}, { fromNs: 403_123_456 }]) {
    const [fromNs, toNs] = /--from (\S+) --to (\S+) fits/.exec(refusalOf(asked)).slice(1).map(parseTimeNs);
    expect(fromNs).toBe(asked.fromNs ?? 0);
    expect(refusalOf({ fromNs, toNs })).toBe(undefined);
    expect(eventsIn({ fromNs, toNs })).toBeLessThanOrEqual(120);
    expect(eventsIn({ fromNs, toNs })).toBeGreaterThan(110);
  }
});

test.each(["opencl-v1", "level-zero-v1"])("the stored trace %s opens, also when it is spoilt", (name) => {
  const folder = unpackFixture(name, scratchFolder());
  const { open } = indexOf(folder);
  expect(slicesOf(open, "queue").filter(({ linked }) => !linked[0]?.startsWith("Enqueued by"))).toEqual([]);
  expect(slicesOf(open, "queue").length).toBeGreaterThan(0);

  const files = readdirSync(folder).flatMap((file) => (file.endsWith(".qst") ? readFileSync(join(folder, file)) : []));
  const spoilt = join(scratchFolder(), "spoilt.qst");
  for (let seed = 0; seed < Number(process.env.QUEUESCOPE_FUZZ_CASES ?? 30); seed++) {
    writeFileSync(spoilt, (seed % 3 ? forged : damaged)(seededRandom(seed), files[seed % files.length]));
    try {
      const { open } = indexOf(spoilt);
      const lanes = [...open.index.lanes.keys()];
      expect(picture(open, { ...open.index.contents, lanes, cells: 500 }).every(Number.isFinite)).toBe(true);
      const shown = [
        open.index.contents.processes,
        open.index.contents.overview,
        tables(open, always),
        slicesOf(open, "queue"),
        slicesOf(open, "untimed"),
      ];
      expect(JSON.stringify(shown, (_, value) => (Number.isNaN(value) ? "NaN" : value))).not.toMatch(
        /NaN|Infinity|undefined/,
      );
    } catch (error) {
      if (!(error instanceof TraceError)) throw new Error(`seed ${seed}`, { cause: error });
    }
  }
});

test("under --args, a call's details give the command that prints its arguments", async () => {
  const { env } = scriptedOpencl();
  const launchOf = async (args) => {
    const { folder } = await traced([openclProgram("scripted-work"), "k:10:3"], { env, args });
    const launches = slicesOf(indexOf(folder).open, "thread").filter(({ kind }) => kind === "launch");
    return { folder, command: Object.fromEntries(launches[1].facts)["Arguments in"] };
  };
  expect((await launchOf(false)).command).toBeUndefined();
  const { folder, command } = await launchOf(true);
  const { stdout } = queuescope(command.replace("TRACE", folder).split(" ").slice(1));
  expect(stdout.match(/clEnqueue.*/g)).toEqual([
    expect.stringMatching(/^clEnqueueNDRangeKernel\(.*kernel#1 k, .*command#2/),
  ]);
});
