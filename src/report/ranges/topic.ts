// What did the program's own ranges hold?

import { entryOf, largestFirst } from "../../math/arithmetic.js";
import { Column } from "../../math/column.js";
import { wholeNs } from "../../model/commands/sampled-sum.js";
import { CommandSums } from "../../model/commands/sums.js";
import type { RangeTable, UserRange } from "../../model/ranges.js";
import { rangeName } from "../../model/ranges.js";
import type { CallBatch, PollingLoop } from "../../model/vocabulary.js";
import { CallFlag } from "../../model/vocabulary.js";
import type { Caveats } from "../../read/caveats.js";
import type { ProcessPart } from "../../read/part.js";
import { demangle } from "../../text/kernel-name.js";
import { formatCount } from "../../text/units.js";
import { timeIfAny } from "../commands/topic.js";
import type { Measure, Topic } from "../topic.js";
import type { MarkRow, RangeRow, RangesFields } from "./rows.js";
import { formatRangePath, markSection, rangeSection } from "./section.js";

/** Programs number their iterations, so past these limits new names share one row. */
const MOST_SIBLINGS = 1000;
const MOST_PATHS = 20_000;
const OTHERS = "(others)";
const TOP_KERNELS = 5;

/** Until `rows` adds its children's, its calls and work are only those that lay in no deeper range. */
class PathTally {
  readonly sums = { count: 0, open: 0, wallNs: 0, calls: 0, apiNs: 0 };
  /** By a kernel's name; other work is under null. */
  readonly work = new Map<string | null, CommandSums>();
  readonly children = new Map<string, PathTally>();

  workOf(name: string | null): CommandSums {
    return entryOf(this.work, name, () => new CommandSums());
  }

  /** Each row is followed by those inside it, longest first. */
  rows(path: string[]): RangeRow[] {
    const inside = largestFirst([...this.children], ([, { sums }]) => sums.wallNs).flatMap(([name, child]) =>
      child.rows([...path, name]),
    );
    for (const { sums, work } of this.children.values()) {
      this.sums.calls += sums.calls;
      this.sums.apiNs += sums.apiNs;
      for (const [name, commands] of work) this.workOf(name).merge(commands);
    }
    // The root has no ranges of its own, and nor has a path that only leads to those that --range chose.
    if (this.sums.count === 0) return inside;
    const work = [...this.work].map(([name, sums]) => ({ name, sums }));
    const topKernels = work
      .flatMap(({ name, sums }) =>
        name === null
          ? []
          : { name, count: sums.count, timed: sums.timed, totalNs: sums.totalNs, ...sums.estimateField() },
      )
      .sort((a, b) => wholeNs(b, b.totalNs) - wholeNs(a, a.totalNs) || b.count - a.count)
      .slice(0, TOP_KERNELS);
    const all = CommandSums.of(work);
    return [
      {
        path,
        ...this.sums,
        commands: all.count,
        timed: all.timed,
        deviceNs: all.totalNs,
        ...all.estimateField(),
        topKernels,
      },
      ...inside,
    ];
  }
}

class RangeMeasure implements Measure<RangesFields> {
  private readonly root = new PathTally();
  private readonly marks = new Map<string, MarkRow>();
  private paths = 0;
  /** Of the process that is being read, by the index of the innermost range. Names may come later in its file. */
  private callCounts = new Column();
  private apiNs = new Column();

  constructor(private readonly caveats: Caveats) {}

  begin(): void {
    [this.callCounts, this.apiNs] = [new Column(), new Column()];
  }

  calls({ details, startsNs, durationsNs, length, tid }: CallBatch, ranges: RangeTable): void {
    for (let call = 0; call < length && ranges.all.length > 0; call++) {
      const index = ranges.rangeAt(tid, startsNs[call])?.index ?? -1;
      if (index < 0) continue;
      this.callCounts.set(index, this.callCounts.at(index) + 1);
      if (!(details[call] & CallFlag.nested)) this.apiNs.set(index, this.apiNs.at(index) + durationsNs[call]);
    }
  }

  polling({ tid, startNs }: PollingLoop, ranges: RangeTable): void {
    if (ranges.rangeAt(tid, startNs))
      this.caveats.note("polls-in-ranges", "The calls and API time of ranges leave out long polling loops.");
  }

  add(part: ProcessPart): void {
    const { process } = part;
    const { ranges, names, commands, coverage } = process;
    this.addMarks(part);
    if (ranges.all.length === 0) return;
    const tallies: (PathTally | undefined)[] = new Array(ranges.all.length).fill(undefined);
    // Only what is chosen may use up the limits, so the ranges around it get their places when it needs them.
    const tallyOf = (range: UserRange | null): PathTally => {
      if (!range) return this.root;
      tallies[range.index] ??= this.childOf(tallyOf(range.parent), rangeName(names, range));
      return tallies[range.index] as PathTally;
    };
    for (const range of ranges.all) {
      if (part.cut && !part.cut.takes(range)) continue;
      const { sums } = tallyOf(range);
      sums.count++;
      sums.open += Number(range.isOpen);
      for (const [fromNs, toNs] of part.during.inside(range.startNs, range.endNs))
        sums.wallNs += toNs - fromNs - coverage.paused.covered(fromNs, toNs);
      sums.calls += this.callCounts.at(range.index);
      sums.apiNs += this.apiNs.at(range.index);
    }
    for (const row of part.rows) {
      const { isWork, tid, kind, name } = commands.operation(row);
      const range = isWork ? ranges.rangeAt(tid, commands.callStartNs.at(row)) : null;
      if (range)
        tallyOf(range)
          .workOf(kind === "kernel" ? name : null)
          .add(process, row);
    }
  }

  finish(): RangesFields {
    return { ranges: this.root.rows([]), marks: [...this.marks.values()].sort((a, b) => a.firstNs - b.firstNs) };
  }

  private keyAmong(siblings: Map<string, unknown>, name: string, hasRoom = true): string {
    if (siblings.has(name) || (hasRoom && siblings.size < MOST_SIBLINGS)) return name;
    if (!siblings.has(OTHERS)) {
      const limits = `${formatCount(MOST_SIBLINGS)} in one place or ${formatCount(MOST_PATHS)} in all`;
      this.caveats.note("many-names", `Ranges or marks have over ${limits} names; the rest are summed as ${OTHERS}.`);
    }
    return OTHERS;
  }

  private childOf({ children }: PathTally, name: string): PathTally {
    return entryOf(children, this.keyAmong(children, name, this.paths < MOST_PATHS), () => {
      this.paths++;
      return new PathTally();
    });
  }

  private addMarks(part: ProcessPart): void {
    const { ranges, names, originNs } = part.process;
    for (const mark of ranges.marks) {
      if (!part.holds(mark.tid, mark.timeNs)) continue;
      const name = this.keyAmong(this.marks, rangeName(names, mark));
      const atNs = originNs + mark.timeNs;
      const row = entryOf(this.marks, name, () => ({ name, count: 0, firstNs: atNs, lastNs: atNs }));
      row.count++;
      row.firstNs = Math.min(row.firstNs, atNs);
      row.lastNs = Math.max(row.lastNs, atNs);
    }
  }
}

export const rangesTopic: Topic<RangesFields> = {
  isOnFirstScreen: true,
  measure: ({ caveats }) => new RangeMeasure(caveats),
  sections: (report, detail) => [rangeSection(report, detail), markSection(report, detail)],
  *csv({ ranges, marks }) {
    for (const row of ranges) {
      const range = formatRangePath(row);
      const deviceNs = row.timed > 0 ? row.deviceNs : null;
      yield { section: "range", ...row, name: row.path.at(-1), range, totalNs: row.wallNs, deviceNs };
      for (const kernel of row.topKernels) {
        yield {
          section: "range-kernel",
          ...kernel,
          displayName: demangle(kernel.name),
          range,
          totalNs: timeIfAny(kernel),
        };
      }
    }
    for (const row of marks) yield { section: "mark", ...row, sinceStartNs: row.firstNs };
  },
};
