import { join } from "node:path";
import { expect } from "vitest";
import { Stamp } from "../../src/format/generated/layout.js";
import { Outcome } from "../../src/model/commands/times.js";
import { loadProcess } from "../../src/model/process.js";
import { openTrace } from "../../src/model/run/trace.js";
import { StageCode } from "../../src/model/vocabulary.js";
import { summarize } from "../../src/report/summarize.js";
import { type DriverSettings, levelZeroProgram, testDriver } from "./level-zero.js";
import { scratchFolder } from "./paths.js";
import { queuescope } from "./run.js";

export interface TraceOptions {
  settings?: DriverSettings;
  env?: Record<string, string>;
  flags?: string[];
}

/** Runs a command under capture on the test driver. A bare name is that of a program in test/programs. */
export function traceOnDriver([program, ...args]: string[], { settings = {}, env, flags = [] }: TraceOptions = {}) {
  const driver = testDriver({ STRICT_SIGNALS: 1, ...settings });
  const folder = join(scratchFolder(), "trace");
  const command = [program.includes("/") ? program : levelZeroProgram(program), ...args];
  const result = queuescope(["run", "-o", folder, ...flags, "--", ...command], { env: { ...driver.env, ...env } });
  const report = summarize([folder]);
  const losses = Object.fromEntries(report.losses.map(({ reason, count }) => [reason, count]));
  return { ...result, folder, report, losses, settings, record: driver.record() };
}

/** The first process's timed commands, in the order of their submission. */
export function timedCommands(folder: string) {
  const process = loadProcess(openTrace([folder]).processes[0]);
  const { commands, times, header, clocks } = process;
  const rows = [...commands.rowsInOrder()].filter((row) => times.outcome.at(row) === Outcome.timed);
  return rows.map((row) => ({
    kind: commands.operation(row).kind,
    name: commands.operation(row).name,
    bytes: commands.bytes.at(row),
    startTicks: commands.rawStamp(row, Stamp.start),
    endTicks: commands.rawStamp(row, Stamp.end),
    context: commands.contextPair(row),
    runningNs: times.stageNs(row, StageCode.running),
    startNs: header.originRawNs + BigInt(Math.round(times.startNs.at(row))),
    errorBoundNs: clocks.get(commands.operation(row).device).errorBoundNs,
  }));
}

/** For a program that makes no copies: those in the record are the capture's, of stamps. */
export const withoutCopies = (traced: ReturnType<typeof traceOnDriver>) => ({
  ...traced,
  record: traced.record.filter(({ kind }) => kind !== "copy"),
});

/** Every kernel and transfer that the driver ran is in the trace once, with its very ticks, and where it happened. */
export function expectDriversTimes({ folder, record, settings, status, stderr }: ReturnType<typeof traceOnDriver>) {
  const [bits, hz] = [Number(settings.KERNEL_BITS ?? 32), BigInt(settings.HZ ?? 19_200_000)];
  const masked = (ticks: bigint) => BigInt.asUintN(bits, ticks);
  const ran = record.filter(({ name }) => name);
  const traced = timedCommands(folder).filter(({ kind }) => kind !== "sync");
  expect(ran.length, `status ${status}: ${stderr}`).toBeGreaterThan(0);
  const ranFacts = ran.map(({ kind, name, bytes, startTicks, endTicks, contextTicks }) => {
    const ticks = [startTicks, endTicks, contextTicks].map(masked);
    return `${ticks} ${((endTicks - startTicks) * 1_000_000_000n) / hz} ns ${kind === "kernel" ? name : bytes}`;
  });
  const tracedFacts = traced.map(({ kind, name, bytes, startTicks, endTicks, context, runningNs }) => {
    const ticks = [startTicks, endTicks, context.endTicks - context.startTicks].map(masked);
    return `${ticks} ${runningNs} ns ${kind === "kernel" ? name : bytes}`;
  });
  expect(tracedFacts.toSorted()).toEqual(ranFacts.toSorted());
  const trueStarts = new Map(ranFacts.map((facts, index) => [facts, ran[index].startNs]));
  for (const [index, { startNs, errorBoundNs }] of traced.entries()) {
    // The bound is on the cycle counter's timeline, which is itself tied to the host's clock only so well.
    expect(Math.abs(Number(startNs - trueStarts.get(tracedFacts[index])))).toBeLessThan(errorBoundNs + 5000);
  }
}
