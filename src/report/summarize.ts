import { Answers } from "../analysis/answers.js";
import { addCommandLosses } from "../analysis/command-losses.js";
import { Inventory } from "../analysis/inventory.js";
import { RangeCalls } from "../analysis/range-calls.js";
import type { CallSink } from "../model/call-sink.js";
import type { Timeline } from "../model/graph/graph.js";
import { HostActivity } from "../model/host-steps.js";
import { loadProcess, type ProcessModel } from "../model/process.js";
import { chooseProcesses, openTrace, type Trace, type TracedProcess } from "../model/run/trace.js";
import { functionName, StopCode, TraceError } from "../model/vocabulary.js";
import { CallTallies } from "../read/call-sums.js";
import { Caveats } from "../read/caveats.js";
import { RangeFilter } from "../read/range-choice.js";
import { StackTimes } from "../read/stack-times.js";
import { demangle } from "../text/kernel-name.js";
import { pausedTime } from "./breakdown/between-processes.js";
import { CallSiteTallies } from "./call-sites/topic.js";
import { commandBufferRows } from "./command-buffers/topic.js";
import { CommandTallies } from "./commands/topic.js";
import { clockRows, DeviceList } from "./device-list.js";
import { OverheadEstimate } from "./overhead/topic.js";
import { type ProcessActivity, rankSpread } from "./processes/ranks.js";
import { RangeTallies } from "./ranges/topic.js";
import type { ClockRow, CommandBufferRow, CommandRow, ProcessRow, Report } from "./report.js";

export interface SummarizeOptions {
  /** One row for each of a kernel's work sizes. */
  splitByWorkSize?: boolean;
  /** Only this process, or the processes of this rank. */
  pid?: number;
  rank?: number;
  /** Only kernels whose name holds this text, as stored or demangled. */
  kernel?: string;
  /** Only the work of the ranges with this name, or this end of a path such as "solve/step". `*` is any text. */
  range?: string;
}

function matchingKernels(rows: CommandRow[], text: string | undefined): CommandRow[] {
  if (text === undefined) return rows;
  const matches = rows.filter(({ kind, name }) => kind === "kernel" && `${name}\n${demangle(name)}`.includes(text));
  if (matches.length === 0) throw new TraceError(`no kernel of this trace has "${text}" in its name`);
  return matches;
}

type Sums = Pick<ProcessRow, "calls" | "apiNs" | "commands" | "deviceNs" | "estimate">;

function describeProcess({ originNs, ending }: TracedProcess, process: ProcessModel, sums: Sums): ProcessActivity {
  const { header } = process;
  const atTicks = (ticks: number): number => Math.round(originNs + ticks * header.nsPerTick);
  const lastSampleNs = atTicks(header.latestTicks);
  const isWhole = header.stop === StopCode.none;
  const openCalls = header.openCalls.map(({ tid, functionId, startTicks }) => {
    return { tid, function: functionName(functionId), sinceStartNs: atTicks(startTicks) };
  });
  const row = {
    ...{ pid: header.pid, host: header.host, rank: header.rank, program: header.program, end: ending, ...sums },
    threads: header.threads,
    openCalls,
    timelineStopsNs: isWhole ? null : header.stop === StopCode.summary ? 0 : atTicks(header.stopTicks),
    pauses: process.ranges.pauses.length,
    pausedNs: Math.round(pausedTime(process).total),
  };
  const hasCalls = Number.isFinite(process.firstCallNs);
  const fromNs = originNs + (hasCalls ? process.firstCallNs : 0);
  return { row, fromNs, toNs: hasCalls && isWhole ? originNs + process.lastCallNs : lastSampleNs };
}

/** Sees each process while it is summed up, so that the viewer need not read it a second time. */
export interface Onlooker {
  /** The sink that it returns must pass everything on to `next`. */
  begin(traced: TracedProcess, next: CallSink): CallSink;
  /** `timeline` is null where too much is missing to tell what waited for what. */
  end(process: ProcessModel, timeline: Timeline | null): void;
}

/** Reads trace folders, one process at a time, and sums them up. */
export function summarize(folders: string[], options: SummarizeOptions = {}): Report {
  return summarizeTrace(openTrace(folders), options);
}

export function summarizeTrace(trace: Trace, options: SummarizeOptions, onlooker?: Onlooker): Report {
  const calls = new CallTallies();
  const devices = new DeviceList();
  const commands = new CommandTallies(devices, options.splitByWorkSize ?? false);
  const callSites = new CallSiteTallies();
  const caveats = new Caveats();
  const ranges = new RangeTallies(caveats);
  const filter = options.range === undefined ? undefined : new RangeFilter(options.range);
  const overhead = new OverheadEstimate();
  const answers = new Answers(devices, caveats);
  const inventory = new Inventory(devices, caveats);
  const processes: ProcessActivity[] = [];
  const clocks: ClockRow[] = [];
  const commandBuffers: CommandBufferRow[][] = [];
  let wallNs = trace.launchedNs;

  for (const [index, traced] of chooseProcesses(trace, options).entries()) {
    const stackTimes = new StackTimes(calls);
    const host = new HostActivity(stackTimes);
    const rangeCalls = new RangeCalls(host);
    const sink = onlooker?.begin(traced, rangeCalls) ?? rangeCalls;
    const process = filter ? filter.load(traced, sink) : loadProcess(traced, sink);
    const { header, lifetimeNs } = process;
    ranges.addProcess(process, traced.originNs, rangeCalls, filter?.choose(process));
    for (const totals of process.totals.calls) calls.addTotals(totals, header.nsPerTick);
    const callSums = calls.takeSums();
    const sums = { calls: callSums.calls, apiNs: callSums.apiNs };
    overhead.addProcess(process, callSums);
    if (callSums.nestedCalls > 0) {
      caveats.note(
        "nested-calls",
        "Some calls were made from callbacks inside other calls, whose times include theirs.",
      );
    }
    const activity = describeProcess(traced, process, { ...sums, ...commands.addProcess(process, index) });
    processes.push(activity);
    clocks.push(...clockRows(process, index, devices));
    commandBuffers.push(commandBufferRows(process, index));
    callSites.addProcess(process, stackTimes.finish(process, caveats));
    caveats.addProcess(process, traced.ending.how === "running");
    inventory.add(process, host, traced, index);
    const { originNs, path } = traced;
    const timeline = filter ? null : answers.add(process, host, { index, originNs, path }, activity.row);
    onlooker?.end(process, timeline);
    wallNs = Math.max(wallNs, originNs + lifetimeNs);
  }

  const commandRows = commands.rows();
  addCommandLosses(caveats, commandRows);
  caveats.addTrace(trace);
  if (answers.obstacle) caveats.note("no-breakdown", `The wall time is not broken down, as ${answers.obstacle}.`);

  const ranks = rankSpread(processes);
  const report: Report = {
    version: 1,
    wallNs: Math.round(wallNs),
    ...answers.finish(Math.round(wallNs), ranks),
    launched: trace.launched.filter(({ rank }) => rank === null || rank === (options.rank ?? rank)),
    processes: processes.map(({ row }) => row),
    functions: calls.rows(),
    commands: matchingKernels(commandRows, options.kernel),
    transfers: commands.transferRows(),
    callSites: callSites.rows(),
    ...ranges.finish(),
    queues: commands.queueRows,
    commandBuffers: commandBuffers.flat(),
    devices: devices.rows,
    clocks,
    ranks,
    overhead: overhead.finish(Math.round(wallNs)),
    ...inventory.finish(),
    losses: caveats.losses(),
    notes: caveats.notes(),
  };
  return filter?.restrict(report) ?? report;
}
