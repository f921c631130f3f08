// Reports built by hand, for tests of the output formats.

import type { CallStatistics, Stages } from "../../src/model/terms.js";
import type { CommandRow } from "../../src/report/commands/rows.js";
import type { FunctionRow } from "../../src/report/functions/rows.js";
import type { LaunchedRow, ProcessRow } from "../../src/report/processes/rows.js";
import type { Report } from "../../src/report/report.js";
import { demangle } from "../../src/text/kernel-name.js";

const spreadOf = (meanNs: number) => ({
  meanNs,
  minNs: meanNs / 2,
  maxNs: meanNs * 4,
  p50Ns: meanNs,
  p99Ns: meanNs * 2,
});

export const callStatistics = (calls: number, totalNs: number): CallStatistics => ({
  calls,
  errors: 0,
  totalNs,
  ...spreadOf(totalNs / calls),
});

export function functionRow(
  name: string,
  calls: number,
  totalNs: number,
  more: Partial<FunctionRow> = {},
): FunctionRow {
  const all = callStatistics(calls, totalNs);
  return { api: "opencl", backend: "GPU", name, ...all, share: 0.5, blocking: null, nonBlocking: all, ...more };
}

export function stagesOf(count: number, runningNs: number): Stages {
  const stage = (totalNs: number) => ({ count, totalNs, derived: 0 });
  return {
    queued: stage(count * 2000),
    submitted: stage(count * 7000),
    running: stage(runningNs),
    children: stage(0),
    untilStart: stage(count * 9000),
  };
}

export function kernelRow(name: string, count: number, totalNs: number, more: Partial<CommandRow> = {}): CommandRow {
  return {
    ...{ kind: "kernel", name, displayName: demangle(name), api: "opencl", device: 0, workSize: null, direction: null },
    ...{ count, timed: count, failed: 0, unfinished: 0, doubtful: 0, totalNs, ...spreadOf(totalNs / count) },
    ...{ program: null, variant: null, timedByCall: false },
    ...{ bytes: 0, bytesPerSecond: null, stages: stagesOf(count, totalNs), ...more },
  };
}

export function untimedRow(name: string, count: number, more: Partial<CommandRow> = {}) {
  const nothing = { meanNs: null, minNs: null, maxNs: null, p50Ns: null, p99Ns: null };
  return kernelRow(name, count, 0, { timed: 0, ...nothing, stages: stagesOf(0, 0), ...more });
}

export const processRow = (more: Partial<ProcessRow> = {}): ProcessRow => ({
  ...{ pid: 4711, host: "node1", rank: null, program: "gemm", end: { how: "exit", exitCode: 0, signal: null } },
  ...{ calls: 1200, apiNs: 9e8, commands: 120, deviceNs: 8e8, threads: 1, openCalls: [], timelineStopsNs: null },
  ...{ processorNs: null, waitingNs: null },
  ...{ pauses: 0, pausedNs: 0 },
  ...more,
});

export const launchedRow = (more: Partial<LaunchedRow> = {}): LaunchedRow => ({
  ...{ program: "bash", pid: 4710, host: "node1", rank: null, end: processRow().end, madeCalls: false },
  ...more,
});

/** One process with one device, and nothing else unless it is given. */
export const reportWith = (more: Partial<Report> = {}): Report => ({
  version: 1,
  wallNs: 1.5e9,
  capture: {
    apiOnly: false,
    summary: false,
    sample: null,
    stacks: false,
    args: false,
    hashTransfers: false,
    savePrograms: false,
    unrollCommandBuffers: false,
    includeKernels: [],
    excludeKernels: [],
  },
  launched: [launchedRow()],
  processes: [processRow()],
  devices: [
    {
      api: "opencl",
      backend: "GPU",
      name: "Test GPU",
      platform: "Test platform",
      position: "0.0",
      computeUnits: 4,
      isDiscrete: true,
    },
  ],
  ...{ functions: [], commands: [], transfers: [], queues: [], commandBuffers: [], clocks: [], ranks: null },
  callSites: [],
  hostFunctions: [],
  hostIdle: null,
  overhead: { totalNs: 2e6, share: 0.002, callsNs: 5e5, detailNs: 0, eventsNs: 15e5, avoidableNs: 1e6 },
  ranges: [],
  marks: [],
  ...{ errors: [], builds: [], kernels: [], memory: [], leaks: [], uploads: null, buffers: null },
  ...{ breakdown: null, hostCode: null, phases: [], deviceUsage: [], blockingCalls: [], criticalPath: null },
  ...{ findings: [], losses: [], notes: [], ...more },
});

function inventoryOf(name: string): Partial<Report> {
  const callSite = { function: name, file: name, line: 12, module: name, offset: "0x1a2b" };
  const [api, sourceHash] = ["opencl", "00c0ffee00c0ffee"] as const;
  const build = {
    api,
    sourceHash,
    program: sourceHash,
    kernels: [name],
    variant: name,
    options: name,
    count: 2,
    totalNs: 2e8,
    asynchronous: false,
    callSite,
  };
  return {
    errors: [{ api, name: "clEnqueueWriteBuffer", code: -30, error: "CL_INVALID_VALUE", count: 2, callSite }],
    builds: [
      { ...build, name: "clBuildProgram", error: "CL_BUILD_PROGRAM_FAILURE", log: `1: error\n${name}`, files: [] },
      { ...build, name: "clCompileProgram", error: null, log: null, files: [`programs/${sourceHash}.cl`] },
    ],
    buffers: [
      {
        ...{ name: "buffer 1", kind: "buffer", eachBytes: 4096, buffers: 2, callSite, direction: "host-to-device" },
        ...{
          pinned: false,
          timedByCall: false,
          count: 2,
          timed: 2,
          bytes: 8192,
          totalNs: 4000,
          bytesPerSecond: 2048e6,
        },
      },
    ],
    kernels: [
      {
        ...{
          name,
          displayName: demangle(name),
          program: sourceHash,
          variant: name,
          device: 0,
          sourceHash,
          localBytes: 2048,
          privateBytes: 0,
          spillBytes: 96,
        },
        ...{ maxWorkGroupSize: 256, preferredMultiple: 32, requiredWorkGroupSize: [16, 16, 1] },
      },
    ],
    memory: [
      {
        ...{ process: 0, device: 0, allocations: 5, allocatedBytes: 40 << 20, peakBytes: 24 << 20, peakNs: 3e8 },
        atPeak: [{ type: "buffer", count: 3, eachBytes: 8 << 20, bytes: 24 << 20, callSite }],
      },
    ],
    leaks: [{ api, type: "buffer", count: 2, bytes: 16 << 20, callSite }],
    uploads: {
      hashed: { count: 18, bytes: 18 << 20, totalNs: 18e5 },
      repeated: { count: 9, bytes: 9 << 20, totalNs: 9e5 },
      repeatedAfterKernels: { count: 4, bytes: 4 << 20, totalNs: 4e5 },
      unhashed: { count: 2, bytes: 2 << 20, totalNs: 2e5 },
    },
  };
}

/** Fills every field of the report, with `name` wherever a trace can supply text. */
export function fullReport(name = "_Z4gemmIfLi16EEvPT_S1_"): Report {
  const moved = { direction: "host-to-device", bytes: 20 << 20, bytesPerSecond: 10.5e9 } as const;
  const workSize = { global: [1024, 1024], local: [16, 16] };
  const spread = { min: 4e8, median: 6e8, max: 8e8 };
  const hostDerived = stagesOf(5, 5e6);
  for (const stage of ["queued", "submitted", "untilStart", "children"] as const) hostDerived[stage].derived = 5;
  return reportWith({
    processes: [
      processRow({ rank: 0, program: name, timelineStopsNs: 1.2e9 }),
      processRow({
        ...{ pid: 4712, rank: 1, host: name, deviceNs: 4e8, end: { how: "signal", exitCode: null, signal: "SIGSEGV" } },
        openCalls: [{ tid: 4713, function: "clFinish", sinceStartNs: 1.1e9 }],
      }),
    ],
    functions: [
      functionRow("clFinish", 10, 8e8, { blocking: callStatistics(10, 8e8), nonBlocking: null }),
      functionRow("clEnqueueWriteBuffer", 20, 2e8, {
        blocking: callStatistics(5, 1.97e8),
        nonBlocking: { ...callStatistics(15, 3e6), errors: 2 },
        errors: 2,
      }),
      functionRow("clGetPlatformIDs", 2, 3e7, { backend: "HOST" }),
    ],
    commands: [
      kernelRow(name, 100, 7e8, { workSize }),
      kernelRow("command buffer 1", 10, 3e8, { kind: "command-buffer", doubtful: 2 }),
      kernelRow("scale", 5, 5e6, { api: "level-zero", device: 1, stages: hostDerived }),
      kernelRow("clEnqueueWriteBuffer", 20, 2e6, { kind: "transfer", ...moved }),
      untimedRow("stuck", 3, { failed: 1, unfinished: 2 }),
    ],
    transfers: [{ ...moved, count: 20, timed: 20, totalNs: 2e6 }],
    ranges: [
      {
        ...{ path: ["solve", name], count: 10, open: 1, wallNs: 4e8, calls: 40, apiNs: 3e8, commands: 12, timed: 11 },
        deviceNs: 2e8,
        topKernels: [{ name, count: 12, timed: 11, totalNs: 2e8 }],
      },
    ],
    marks: [{ name, count: 2, firstNs: 1e6, lastNs: 9e8 }],
    callSites: [
      {
        ...{ api: "opencl", name: "clEnqueueNDRangeKernel", calls: 100, hostNs: 4e5 },
        ...{ function: name, file: name, line: 12, module: name, offset: "0x1a2b" },
        ...{ commands: 100, timed: 98, deviceNs: 7e8 },
      },
      {
        ...{ api: "opencl", name: "clFinish", calls: 10, hostNs: 6e8, commands: 0, timed: 0, deviceNs: 0 },
        ...{ function: null, file: null, line: null, module: "/opt/libsolver.so", offset: "0x40" },
      },
    ],
    queues: [
      { process: 0, queue: 1, device: 0, outOfOrder: true, count: 133, timed: 130, stages: stagesOf(130, 1.002e9) },
      { process: 1, queue: 1, device: 1, outOfOrder: false, count: 5, timed: 5, stages: hostDerived },
    ],
    commandBuffers: [
      {
        ...{ process: 0, name: "command buffer 1", revision: "0.9.6", replays: 10 },
        spans: { event: 0, marker: 8, dependencies: 2, unrolled: 0 },
        contents: [
          {
            kind: "transfer",
            name: "clCommandCopyBufferKHR",
            displayName: "clCommandCopyBufferKHR",
            workSize: null,
            bytes: 4096,
            waitsFor: [],
          },
          {
            kind: "kernel",
            name,
            displayName: demangle(name),
            workSize: { global: [64], local: null },
            bytes: 0,
            waitsFor: [0],
          },
        ],
      },
    ],
    devices: [
      {
        api: "opencl",
        backend: "GPU",
        name: "Test GPU",
        platform: "Test platform",
        position: "0.0",
        computeUnits: 4,
        isDiscrete: true,
      },
      { api: "level-zero", backend: "GPU", name, platform: name, position: "0.0", computeUnits: 4, isDiscrete: true },
    ],
    clocks: [
      { process: 0, device: 0, method: "events", errorBoundNs: 2400, offsetNs: "-1800000000000000001", driftPpm: -3.5 },
      { process: 1, device: 1, method: "timer", errorBoundNs: null, offsetNs: null, driftPpm: null },
    ],
    ranks: {
      rows: [
        { rank: 0, host: name, activeNs: 8e8, apiNs: 8e8, deviceNs: 8e8 },
        { rank: 1, host: "node2", activeNs: 4e8, apiNs: 4e8, deviceNs: 4e8 },
      ],
      ...{ deviceNs: spread, apiNs: spread, activeNs: spread, slowest: 0 },
    },
    breakdown: {
      kernelsNs: 6e8,
      transfersNs: 1e8,
      buildNs: 2e8,
      startUpNs: 5e7,
      launchLatencyNs: 4e7,
      otherApiNs: 1e7,
      profilerNs: 0,
      hostNs: 5e8,
    },
    findings: [
      {
        ...{
          id: "device-idle",
          gain: "wall-time",
          otherExamples: [],
          message: "The device was idle for a third of the run.",
          costNs: 5e8,
          fix: "Enqueue sooner.",
        },
        callSite: { function: name, file: name, line: 12, module: name, offset: "0x1a2b" },
        calledFrom: { function: "main", file: "main.c", line: 40, module: name, offset: "0x1c00" },
        example: { process: 0, startNs: 7e8 },
      },
    ],
    deviceUsage: [
      {
        ...{ device: 0, busyNs: 7e8, utilisation: 0.47, kernelsNs: 6e8, transfersNs: 2e8, overlapNs: 1e8 },
        idleGaps: [
          { process: 0, startNs: 7e8, durationNs: 5e8, after: name, before: name, hostFunction: null, hostNs: 5e8 },
        ],
      },
    ],
    blockingCalls: [{ name: "clEnqueueReadBuffer", calls: 3, totalNs: 6e8, waitedNs: 599e6, ownNs: 1e6 }],
    criticalPath: { process: 0, totalNs: 15e8, steps: [{ kind: "kernel", name, count: 3, totalNs: 6e8 }] },
    ...inventoryOf(name),
    losses: [
      { reason: "unfinished-commands", count: 2, message: "2 commands had not finished." },
      { reason: "untraced-extension", count: 1, message: `Calls to ${name} were not traced.` },
    ],
    notes: [{ id: "wall-clock", severity: "info", message: `Hosts such as ${name} are aligned by wall clock.` }],
  });
}
