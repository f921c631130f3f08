// Every output gives the same facts about an awkward trace.
import { join } from "node:path";
import { DuckDBInstance } from "@duckdb/node-api";
import { expect, test } from "vitest";
import { openTrace } from "../../src/index.js";
import { printLog } from "../../src/log/trace-log.js";
import { writeParquet } from "../../src/output/parquet.js";
import { compile } from "../support/compile.js";
import { timelineOf } from "../support/exported-timeline.js";
import { quietDriver, traced } from "../support/limits.js";
import { scratchFolder } from "../support/paths.js";
import { queuescope } from "../support/run.js";
import { indexOf, slicesOf } from "../support/viewer-index.js";

const sources = ["main.c", "opencl.c"].map((file) => `test/programs/steered/${file}`);
const program = compile(sources, { flags: ["-lOpenCL"], name: "steered-opencl" });

/** By name: how many, and their time. Rows are [name, count, ns]. */
function sums(rows) {
  const totals = {};
  for (const [name, count, ns] of rows)
    totals[name] = [(totals[name]?.[0] ?? 0) + count, (totals[name]?.[1] ?? 0) + (ns ?? 0)];
  return totals;
}

const lossCounts = (losses) => Object.fromEntries(losses.map(({ reason, count }) => [reason, Number(count)]));

function fromReport({ functions, commands, ranges, losses }) {
  return {
    calls: sums(functions.map(({ name, calls, totalNs }) => [name, calls, totalNs])),
    kernels: sums(
      commands.flatMap(({ kind, name, count, totalNs }) => (kind === "kernel" ? [[name, count, totalNs]] : [])),
    ),
    ranges: sums(ranges.map(({ path, count, wallNs }) => [path.at(-1), count, wallNs])),
    losses: lossCounts(losses),
  };
}

function fromLog(folder) {
  const entries = [];
  const { losses } = printLog([folder], {}, { print: (entry) => entries.push(entry), flush() {}, isClosed: false });
  const of = (matches, row) => sums(entries.filter(matches).map(row));
  return {
    calls: of(
      ({ type }) => type === "call",
      (call) => [call.function, 1, call.durationNs],
    ),
    kernels: of(
      ({ kind }) => kind === "kernel",
      ({ name, durationNs }) => [name, 1, durationNs],
    ),
    ranges: of(
      ({ type, name }) => /^(pop|open-range)$/.test(type) && name !== null,
      ({ name, durationNs, pausedNs }) => [name, 1, durationNs - pausedNs],
    ),
    losses: lossCounts(losses),
  };
}

function fromLibrary(folder) {
  const trace = openTrace(folder);
  return {
    calls: sums([...trace.calls()].map((call) => [call.function, 1, call.durationNs])),
    kernels: sums(
      [...trace.commands()].flatMap(({ kind, name, durationNs }) => (kind === "kernel" ? [[name, 1, durationNs]] : [])),
    ),
    losses: lossCounts(trace.caveats().losses),
  };
}

const factsQuery = `
  select 'calls' as fact, function as name, count(*) as count, sum(duration_ns) as ns from calls group by all
  union all select 'kernels', name, count(*), sum(duration_ns) from commands where kind = 'kernel' group by all
  union all select 'ranges', name, count(*), sum(duration_ns - paused_ns) from ranges where kind = 'range' group by all
  union all select 'losses', reason, count, 0 from losses
  union all select 'call totals', function, calls, total_ns from call_totals
  union all select 'kernel totals', name, commands, total_ns from command_totals where kind = 'kernel'`;

function fromRows(rows) {
  const of = (fact) =>
    rows.filter((row) => row.fact === fact).map(({ name, count, ns }) => [name, Number(count), Number(ns)]);
  return {
    listed: {
      calls: sums(of("calls")),
      kernels: sums(of("kernels")),
      ranges: sums(of("ranges")),
      losses: Object.fromEntries(of("losses")),
    },
    withTotals: {
      calls: sums([...of("calls"), ...of("call totals")]),
      kernels: sums([...of("kernels"), ...of("kernel totals")]),
    },
  };
}

async function fromParquet(folder) {
  const tables = join(scratchFolder(), "tables");
  writeParquet([folder], {}, tables);
  const connection = await (await DuckDBInstance.create()).connect();
  const query = factsQuery.replace(/from (\w+)/g, `from '${tables}/$1/**/*.parquet'`);
  return fromRows((await connection.runAndReadAll(query)).getRowObjectsJS());
}

function fromTimelines(folder) {
  const { slices } = timelineOf([folder]);
  const of = (category, ns) =>
    sums(slices.filter((slice) => slice.category === category).map((slice) => [slice.name, 1, ns(slice)]));
  return {
    calls: of("call", ({ ns }) => ns),
    kernels: of("kernel", ({ args }) => args.runningNs),
    ranges: of("range", ({ ns, args }) => ns - (args.pausedNs ?? 0)),
    losses: Object.fromEntries(
      slices.flatMap(({ category, name, args }) => (category === "loss" ? [[name, args.count]] : [])),
    ),
  };
}

function fromViewer(folder) {
  const { open, report } = indexOf(folder);
  const pauses = slicesOf(open, "gaps").filter(({ label }) => label === "paused");
  const processOf = ({ lane }) => open.index.lanes[lane].process;
  const pausedNs = (slice) =>
    pauses
      .filter((pause) => processOf(pause) === processOf(slice))
      .reduce(
        (ns, { startNs, endNs }) => ns + Math.max(0, Math.min(endNs, slice.endNs) - Math.max(startNs, slice.startNs)),
        0,
      );
  const of = (slices, ns = (slice) => slice.durationNs) =>
    sums(slices.map((slice) => [slice.label.split("/").at(-1), 1, ns(slice)]));
  return {
    calls: of(slicesOf(open, "thread").filter(({ kind, flag }) => kind !== "polling" && flag !== "open")),
    kernels: of([...slicesOf(open, "queue"), ...slicesOf(open, "untimed")].filter(({ kind }) => kind === "kernel")),
    ranges: of(
      slicesOf(open, "ranges").filter(({ kind }) => kind === "range"),
      (slice) => slice.durationNs - pausedNs(slice),
    ),
    losses: lossCounts(report.losses),
  };
}

const work = "launch=a launch=b wait call";
const paused = `pause call-for=2 ${work} resume`;

test.each([
  ["pauses inside and around ranges", `push=outer ${work} ${paused} push=inner ${work} pause pop resume pop pop`, {}],
  ["sampling", "push=loop 600{ launch=a } wait pop", { sample: 10 }],
  ["a kernel filter", `push=all ${work} pop`, { excludeKernels: ["b"] }],
  [
    "a range that is open when the timeline stops",
    `push=solve 1600{ launch=a 8{ launch=b } wait } ${paused} call-for=2 pop`,
    { maxBytes: 1e6 },
  ],
  [
    "nameless and open ranges in two threads",
    `push ${work} pop push= call pop thread{ push=left ${work} } push=open call`,
    {},
  ],
  ["several processes", `push=parent call fork{ push=child call pop pause call-for=1 } ${work} pop`, { stacks: true }],
  ["a crash", `push=doomed ${work} held=c kill`, {}],
])("%s", async (_, words, options) => {
  const { folder, report } = await traced([program, "start", ...words.split(" ")], { env: quietDriver(), ...options });
  const { listed, withTotals } = await fromParquet(folder);
  expect({ ...listed, ...withTotals }).toEqual(fromReport(report));
  expect(Object.keys(listed.ranges)).not.toEqual([]);
  expect("timeline-stopped" in listed.losses).toBe("maxBytes" in options);

  expect(fromRows(JSON.parse(queuescope(["sql", folder, factsQuery, "-f", "json"]).stdout))).toEqual({
    listed,
    withTotals,
  });
  expect(fromLog(folder)).toEqual(listed);
  expect({ ranges: listed.ranges, ...fromLibrary(folder) }).toEqual(listed);
  expect(fromTimelines(folder)).toEqual(listed);
  expect(fromViewer(folder)).toEqual(listed);
});
