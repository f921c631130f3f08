// Host and device time by call stack, which call sites and flame graphs are both made from.

import { sum } from "../math/arithmetic.js";
import { type CallSink, passCalls } from "../model/call-sink.js";
import { SampledSum } from "../model/commands/sampled-sum.js";
import { Outcome } from "../model/commands/table.js";
import type { ProcessModel } from "../model/process.js";
import type { SymbolProblem } from "../model/symbols/look-up.js";
import {
  type CallBatch,
  CaptureFlag,
  CommandFlag,
  functionOfCall,
  hasCallSite,
  LossCode,
  StageCode,
} from "../model/vocabulary.js";
import { commandName, occupiesDevice } from "../report/commands/topic.js";
import type { Caveats } from "./caveats.js";

/** The calls of one function from one stack, and the commands that they enqueued. */
export interface StackTime {
  stack: number;
  functionId: number;
  calls: number;
  hostNs: number;
  commands: number;
  timed: number;
  /** By command name. */
  device: Map<string, { measuredNs: number; sampled: SampledSum }>;
}

function reportProblem(caveats: Caveats, path: string, problem: SymbolProblem): void {
  if (problem === "changed") caveats.loseOnce("changed-binary", path);
  else if (problem === "gone") caveats.loseOnce("missing-binary", path);
  else if (problem === "tool-failed") caveats.loseOnce("unread-binary", path);
  else caveats.note("no-symbolizer", "Call sites have no source lines: install llvm-symbolizer or addr2line.");
}

/** Takes one process's calls as they are read. */
export class StackTimes implements CallSink {
  /** Nearly every stack leads to one function only. */
  private readonly byStack = new Map<number, StackTime[]>();
  private callsWithoutStack = 0;

  /** Every call also goes to `next`. */
  constructor(private readonly next?: CallSink) {}

  private start(stack: number, functionId: number): StackTime {
    const time = { stack, functionId, calls: 0, hostNs: 0, commands: 0, timed: 0, device: new Map() };
    this.byStack.set(stack, [...(this.byStack.get(stack) ?? []), time]);
    return time;
  }

  private find(stack: number, functionId: number): StackTime | undefined {
    return this.byStack.get(stack)?.find((time) => time.functionId === functionId);
  }

  call(detail: number, object: number, tid: number, startNs: number, ns: number, result: number, stack: number): void {
    this.next?.call(detail, object, tid, startNs, ns, result, stack);
    if (!hasCallSite(detail)) return;
    if (stack === 0) {
      this.callsWithoutStack++;
      return;
    }
    const time = this.find(stack, functionOfCall(detail)) ?? this.start(stack, functionOfCall(detail));
    time.calls++;
    time.hostNs += ns;
  }

  /** Under --stacks no call comes this way. */
  calls(batch: CallBatch, tid: number): void {
    if (this.next) passCalls(this.next, batch, tid);
  }

  private addCommands(process: ProcessModel): void {
    const { commands, times } = process;
    for (let row = 0; row < commands.length; row++) {
      const [stack, functionId, flags] = [commands.stack[row], commands.functionId[row], commands.flags[row]];
      if (stack === 0 || times.outcome[row] === Outcome.absent || flags & CommandFlag.hidden) continue;
      if (!occupiesDevice(functionId, (flags & CommandFlag.unrolled) !== 0)) continue;
      // The steps of an unrolled replay belong to the call that replayed them.
      const time = this.find(stack, functionId) ?? this.byStack.get(stack)?.[0] ?? this.start(stack, functionId);
      const ns = times.stageNs(row, StageCode.running);
      time.commands++;
      if (Number.isNaN(ns) && commands.untimed[row] !== LossCode.unsampled) continue;
      const name = commandName(process, functionId, commands.name[row]);
      const sums = time.device.get(name) ?? { measuredNs: 0, sampled: new SampledSum() };
      time.device.set(name, sums);
      sums.sampled.add(process, row);
      if (Number.isNaN(ns)) continue;
      time.timed++;
      sums.measuredNs += ns;
    }
  }

  /** Call it once, when the process has been read. It gives only stacks that have a call site. */
  finish(process: ProcessModel, caveats: Caveats): StackTime[] {
    if (!(process.header.options & CaptureFlag.stacks)) return [];
    this.addCommands(process);
    const all = [...this.byStack.values()].flat();
    const inTotals = process.totals.calls.filter(({ detail }) => hasCallSite(detail));
    const lost = [...inTotals, ...all.filter(({ stack }) => !process.callSiteOf(stack))];
    caveats.lose("calls-without-stack", this.callsWithoutStack + sum(lost, ({ calls }) => calls));
    for (const [path, problem] of process.stacks.problems()) reportProblem(caveats, path, problem);
    const kept = all.filter(({ stack }) => process.callSiteOf(stack));
    if (kept.some(({ stack }) => !process.stacks.isWhole(stack))) {
      caveats.note(
        "short-stacks",
        "Some stacks lack their outer frames: they are deeper than 128, or pass through code without unwind tables.",
      );
    }
    return kept;
  }
}
