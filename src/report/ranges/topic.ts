import type { RangeCalls } from "../../analysis/range-calls.js";
import { SampledSum, wholeNs } from "../../model/commands/sampled-sum.js";
import { Outcome } from "../../model/commands/table.js";
import type { ProcessModel } from "../../model/process.js";
import { rangeName } from "../../model/ranges.js";
import { CommandFlag, commandKindOf, StageCode } from "../../model/vocabulary.js";
import type { Caveats } from "../../read/caveats.js";
import { formatCount } from "../../text/units.js";
import { pausedTime } from "../breakdown/between-processes.js";
import { commandName, occupiesDevice } from "../commands/topic.js";
import type { MarkRow, RangeKernel, RangeRow } from "./rows.js";

/** Programs number their iterations, so past these limits new names share one row. */
const MOST_SIBLINGS = 1000;
const MOST_PATHS = 20_000;
const OTHERS = "(others)";
const TOP_KERNELS = 5;

const workFields = ["calls", "apiNs", "commands", "timed", "deviceNs"] as const;

/** Until `rows` adds its children's, its work is only what lay in no deeper range. */
class PathTally {
  readonly sums = { count: 0, open: 0, wallNs: 0, calls: 0, apiNs: 0, commands: 0, timed: 0, deviceNs: 0 };
  readonly sampled = new SampledSum();
  readonly kernels = new Map<string, RangeKernel & { sampled: SampledSum }>();
  readonly children = new Map<string, PathTally>();

  /** Returns the sum for its unsampled launches. */
  addKernel(name: string, count: number, timed: number, totalNs: number): SampledSum {
    let kernel = this.kernels.get(name);
    if (!kernel) {
      kernel = { name, count: 0, timed: 0, totalNs: 0, sampled: new SampledSum() };
      this.kernels.set(name, kernel);
    }
    kernel.count += count;
    kernel.timed += timed;
    kernel.totalNs += totalNs;
    return kernel.sampled;
  }

  /** Each row is followed by those inside it, longest first. */
  rows(path: string[]): RangeRow[] {
    const inside = [...this.children]
      .sort(([, a], [, b]) => b.sums.wallNs - a.sums.wallNs)
      .flatMap(([name, child]) => child.rows([...path, name]));
    for (const { sums, kernels, sampled } of this.children.values()) {
      this.sampled.merge(sampled);
      for (const field of workFields) this.sums[field] += sums[field];
      for (const kernel of kernels.values())
        this.addKernel(kernel.name, kernel.count, kernel.timed, kernel.totalNs).merge(kernel.sampled);
    }
    // The root has no ranges of its own, and nor has a path that only leads to those that --range chose.
    if (this.sums.count === 0) return inside;
    const kernels = [...this.kernels.values()]
      .map(({ sampled, ...kernel }) => ({ ...kernel, ...sampled.field(kernel.totalNs) }))
      .sort((a, b) => wholeNs(b, b.totalNs) - wholeNs(a, a.totalNs) || b.count - a.count);
    const wallNs = Math.round(this.sums.wallNs);
    return [
      {
        path,
        ...this.sums,
        ...this.sampled.field(this.sums.deviceNs),
        wallNs,
        topKernels: kernels.slice(0, TOP_KERNELS),
      },
      ...inside,
    ];
  }
}

/** Sums ranges by path and marks by name, over any number of processes. */
export class RangeTallies {
  private readonly root = new PathTally();
  private readonly marks = new Map<string, MarkRow>();
  private paths = 0;

  constructor(private readonly caveats: Caveats) {}

  private keyAmong(siblings: Map<string, unknown>, name: string, hasRoom = true): string {
    if (siblings.has(name) || (hasRoom && siblings.size < MOST_SIBLINGS)) return name;
    const limits = `${formatCount(MOST_SIBLINGS)} in one place or ${formatCount(MOST_PATHS)} in all`;
    if (!siblings.has(OTHERS)) {
      this.caveats.note("many-names", `Ranges or marks have over ${limits} names; the rest are summed as ${OTHERS}.`);
    }
    return OTHERS;
  }

  private childOf(parent: PathTally, name: string): PathTally {
    const key = this.keyAmong(parent.children, name, this.paths < MOST_PATHS);
    const known = parent.children.get(key);
    if (known) return known;
    const child = new PathTally();
    parent.children.set(key, child);
    this.paths++;
    return child;
  }

  /** `isChosen`, by range, is what --range has picked. */
  addProcess(process: ProcessModel, originNs: number, calls: RangeCalls, isChosen?: Uint8Array): void {
    this.addMarks(process, originNs, isChosen);
    const { ranges, names } = process;
    if (ranges.ranges.length === 0) return;
    const paused = pausedTime(process);
    const tallies: (PathTally | undefined)[] = [];
    // Only what is chosen may use up the limits, so the ranges around it get their places when it needs them.
    const tallyOf = (index: number): PathTally => {
      if (index < 0) return this.root;
      const { parent, name } = ranges.ranges[index];
      tallies[index] ??= this.childOf(tallyOf(parent), rangeName(names, name));
      return tallies[index];
    };
    for (const [index, { startNs, endNs, isOpen }] of ranges.ranges.entries()) {
      tallies.push(undefined);
      if (isChosen && !isChosen[index]) continue;
      const { sums } = tallyOf(index);
      sums.count++;
      sums.open += Number(isOpen);
      sums.wallNs += Math.max(0, endNs - startNs - paused.covered(startNs, endNs));
    }
    const tallyAt = (tid: number, timeNs: number): PathTally | undefined => {
      const index = ranges.rangeAt(tid, timeNs);
      return index < 0 ? undefined : tallies[index];
    };
    for (const stretch of calls.stretches) {
      const sums = tallyAt(stretch.tid, stretch.startNs)?.sums;
      if (!sums) continue;
      sums.calls += stretch.calls;
      sums.apiNs += stretch.apiNs;
    }
    if (calls.pollingLoops.some(({ tid, startNs }) => tallyAt(tid, startNs))) {
      this.caveats.note("polls-in-ranges", "The calls and API time of ranges leave out long polling loops.");
    }
    addCommands(process, tallyAt);
  }

  private addMarks({ ranges, names }: ProcessModel, originNs: number, isChosen?: Uint8Array): void {
    for (const mark of ranges.marks) {
      if (isChosen && !isChosen[ranges.rangeAt(mark.tid, mark.timeNs)]) continue;
      const name = this.keyAmong(this.marks, rangeName(names, mark.name));
      const atNs = Math.round(originNs + mark.timeNs);
      const row = this.marks.get(name) ?? { name, count: 0, firstNs: atNs, lastNs: atNs };
      this.marks.set(name, row);
      row.count++;
      row.firstNs = Math.min(row.firstNs, atNs);
      row.lastNs = Math.max(row.lastNs, atNs);
    }
  }

  /** Call it once. */
  finish(): { ranges: RangeRow[]; marks: MarkRow[] } {
    return { ranges: this.root.rows([]), marks: [...this.marks.values()].sort((a, b) => a.firstNs - b.firstNs) };
  }
}

function addCommands(process: ProcessModel, tallyAt: (tid: number, timeNs: number) => PathTally | undefined): void {
  const { commands, times } = process;
  for (let row = 0; row < commands.length; row++) {
    const [functionId, flags] = [commands.functionId[row], commands.flags[row]];
    if (times.outcome[row] === Outcome.absent || flags & CommandFlag.hidden) continue;
    if (!occupiesDevice(functionId, (flags & CommandFlag.unrolled) !== 0)) continue;
    const tally = tallyAt(commands.tid[row], commands.callStartNs[row]);
    if (!tally) continue;
    const timed = Number(times.outcome[row] === Outcome.timed);
    const ns = timed ? times.stageNs(row, StageCode.running) : 0;
    tally.sums.commands++;
    tally.sums.timed += timed;
    tally.sums.deviceNs += ns;
    tally.sampled.add(process, row);
    if (commandKindOf(functionId) === "kernel") {
      tally.addKernel(commandName(process, functionId, commands.name[row]), 1, timed, ns).add(process, row);
    }
  }
}
