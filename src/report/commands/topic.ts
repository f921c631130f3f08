import { entryOf, groupBy } from "../../math/arithmetic.js";
import type { Operation } from "../../model/commands/operation.js";
import { wholeNs } from "../../model/commands/sampled-sum.js";
import { CommandSums } from "../../model/commands/sums.js";
import type { Variants } from "../../model/objects/variants.js";
import type { ProcessModel } from "../../model/process.js";
import type { Estimate, Stages } from "../../model/terms.js";
import { apiOfFunction, CommandFlag, directionName, movesItsBytes, TraceError } from "../../model/vocabulary.js";
import type { ProcessPart } from "../../read/part.js";
import { demangle } from "../../text/kernel-name.js";
import { stageNames } from "../csv-columns.js";
import type { DeviceList } from "../device-list.js";
import { NamedRows } from "../merged-rows.js";
import { formatWorkSize, isFirstScreen } from "../section.js";
import type { Context, Measure, Topic } from "../topic.js";
import { Durations } from "./percentiles.js";
import type { CommandRow, CommandsFields, QueueRow, TransferRow } from "./rows.js";
import { checkEstimate } from "./sampling-check.js";
import { bandwidthSection, commandSections } from "./section.js";
import { stageSections } from "./stages.js";

interface Group
  extends Pick<CommandRow, "kind" | "name" | "program" | "timedByCall" | "api" | "device" | "workSize" | "direction"> {
  movesBytes: boolean;
  /** They may be an operation's own, so they are replaced and never changed. */
  sums: CommandSums;
  /** Null while all took the same time, as the one command of a row does. */
  durations: Durations | null;
}

const NO_SUMS = new CommandSums();

const joined = (one: CommandSums, other: CommandSums): CommandSums =>
  one === NO_SUMS ? other : new CommandSums().merge(one).merge(other);

export const rate = (bytes: number, ns: number): number | null =>
  bytes > 0 && ns > 0 ? Math.round((bytes / ns) * 1e9) : null;

const mostTimeFirst = (a: { totalNs: number; count: number; estimate?: Estimate }, b: typeof a): number =>
  wholeNs(b, b.totalNs) - wholeNs(a, a.totalNs) || b.count - a.count;

function commandRow(group: Group, variants: Variants): CommandRow {
  const { sums, durations, movesBytes, kind, name, program, timedByCall, api, device, workSize, direction } = group;
  const { count, timed, failed, unfinished, doubtful, totalNs, bytes, minNs, maxNs } = sums;
  const { estimate } = sums.estimateField();
  const unsampled = estimate?.unsampled ?? 0;
  const hasPercentiles = timed > 0 && !sums.hasTotals;
  const [p50Ns, p99Ns] = hasPercentiles
    ? (durations?.percentiles([0.5, 0.99], unsampled) ?? [minNs, minNs])
    : [null, null];
  const row: CommandRow = {
    kind,
    name,
    displayName: demangle(name),
    program,
    variant: kind === "kernel" ? variants.labelOf(name, program) : null,
    timedByCall,
    api,
    device,
    workSize,
    direction,
    count,
    timed,
    failed,
    unfinished,
    doubtful,
    totalNs,
    meanNs: timed > 0 ? Math.round((estimate?.totalNs ?? totalNs) / (timed + unsampled)) : null,
    minNs: timed > 0 ? minNs : null,
    maxNs: timed > 0 ? maxNs : null,
    p50Ns,
    p99Ns,
    bytes,
    bytesPerSecond: movesBytes ? rate(sums.timedBytes, totalNs) : null,
    stages: sums.stages(),
  };
  return estimate ? { ...row, estimate } : row;
}

function transferRow(groups: Group[]): TransferRow {
  const { count, timed, bytes, totalNs } = CommandSums.of(groups);
  const moving = CommandSums.of(groups.filter(({ movesBytes }) => movesBytes));
  const direction = groups[0].direction ?? "unknown";
  return { direction, count, timed, bytes, totalNs, bytesPerSecond: rate(moving.timedBytes, moving.totalNs) };
}

/** An unrolled replay's steps are in its queue already. */
function queueRows({ process, operations, cut }: ProcessPart, position: number, devices: DeviceList): QueueRow[] {
  const byQueue = new Map<number, CommandSums>();
  const add = (queue: number, sums: CommandSums) => entryOf(byQueue, queue, () => new CommandSums()).merge(sums);
  for (const { operation, sums, isTotals } of operations) {
    if (!isTotals && !(operation.has(CommandFlag.replay) && operation.has(CommandFlag.unrolled)))
      add(operation.queue, sums);
  }
  if (!cut) for (const [queue, sums] of process.queueTotals) add(queue, sums);
  return [...process.queues].flatMap(([id, { number: queue, device, outOfOrder }]) => {
    const sums = byQueue.get(id);
    const place = { process: position, queue, device: devices.indexOf(process, device), outOfOrder };
    return sums ? { ...place, count: sums.count, timed: sums.timed, stages: sums.stages() } : [];
  });
}

class CommandMeasure implements Measure<CommandsFields> {
  private readonly groups = new NamedRows<Group>();
  private readonly queues: QueueRow[][] = [];
  /** By device, whatever --kernel chooses. */
  private readonly work = new Map<number, CommandSums>();

  constructor(private readonly context: Context) {}

  add(part: ProcessPart, position: number): void {
    const { process, operations, rows } = part;
    const { commands, times, sampling } = process;
    const durationsOf: (Durations | null)[] = new Array(commands.operations.all.length).fill(null);
    // Totals have no sizes, and may hold the times of commands that are in the timeline.
    const inTotals = new Set(operations.flatMap(({ operation, isTotals }) => (isTotals ? operation.name : [])));
    const added = new Map<Group, CommandSums>();
    const groups = operations.map(({ operation, sums }) => {
      const group = this.groupOf(process, operation, !inTotals.has(operation.name));
      added.set(group, joined(added.get(group) ?? NO_SUMS, sums));
      if (operation.isWork) entryOf(this.work, group.device, () => new CommandSums()).merge(sums);
      return group;
    });
    for (const [group, sums] of added) {
      this.expectDurations(group, sums);
      group.sums = joined(group.sums, sums);
    }
    for (const [index, { operation }] of operations.entries()) durationsOf[operation.index] = groups[index].durations;
    for (let at = 0; at < rows.length; at++) {
      const row = rows[at];
      if (times.isTimed(row))
        durationsOf[commands.operation(row).index]?.add(times.workNs(row), sampling?.isDrawn(row) ?? false);
    }
    this.queues.push(queueRows(part, position, this.context.devices));
    checkEstimate(part, this.context.caveats);
  }

  private groupOf(process: ProcessModel, operation: Operation, hasSizes: boolean): Group {
    const { kind, name, program, functionId, shape } = operation;
    const [api, direction] = [apiOfFunction(functionId), directionName(operation.direction)] as const;
    const device = this.context.devices.indexOf(process, operation.device);
    const workSize = this.context.options.splitByWorkSize && hasSizes ? shape : null;
    return this.groups.rowFor(name, [kind, api, device, direction, workSize, program], () => ({
      kind,
      name,
      program,
      timedByCall: operation.isTimedByCall,
      api,
      device,
      workSize,
      direction,
      movesBytes: movesItsBytes(functionId),
      sums: NO_SUMS,
      durations: null,
    }));
  }

  private expectDurations(group: Group, more: CommandSums): void {
    const { sums } = group;
    if (!group.durations && Math.min(sums.minNs, more.minNs) < Math.max(sums.maxNs, more.maxNs)) {
      group.durations = new Durations();
      if (sums.timed > 0 && !sums.hasTotals) {
        group.durations.expect(sums);
        for (let left = sums.timed; left > 0; left--) group.durations.add(sums.minNs, false);
      }
    }
    if (sums.hasTotals || more.hasTotals) group.durations = null;
    group.durations?.expect(more);
  }

  finish(): CommandsFields {
    const groups = this.groups.rows;
    const { kernel } = this.context.options;
    const isChosen = ({ kind, name }: Group): boolean =>
      kernel === undefined || (kind === "kernel" && `${name}\n${demangle(name)}`.includes(kernel));
    const commands = groups
      .filter(isChosen)
      .map((group) => commandRow(group, this.context.variants))
      .sort(mostTimeFirst);
    const deviceNs = this.context.devices.rows.map((_, device) => {
      const sums = this.work.get(device);
      return sums ? wholeNs(sums.estimateField(), sums.totalNs) : 0;
    });
    if (kernel !== undefined && commands.length === 0)
      throw new TraceError(`no kernel of this trace has "${kernel}" in its name`);
    const byDirection = groupBy(
      groups.filter(({ direction }) => direction),
      ({ direction }) => direction,
    );
    return {
      commands,
      transfers: byDirection.map(transferRow).sort(mostTimeFirst),
      queues: this.queues.flat(),
      ...(kernel !== undefined && { kernelFilter: { text: kernel, deviceNs } }),
    };
  }
}

const stageFields = (stages: Stages) =>
  Object.fromEntries(
    stageNames.flatMap((stage) => [
      [`${stage}Count`, stages[stage].count],
      [`${stage}Ns`, stages[stage].count > 0 ? stages[stage].totalNs : null],
      [`${stage}Derived`, stages[stage].derived],
    ]),
  );

export const timeIfAny = ({ timed, totalNs }: { timed: number; totalNs: number }): number | null =>
  timed > 0 ? totalNs : null;

export const commandsTopic: Topic<CommandsFields> = {
  isOnFirstScreen: true,
  measure: (context) => new CommandMeasure(context),
  sections: (report, detail) => [
    ...commandSections(report, detail),
    ...(isFirstScreen(detail) ? [] : [bandwidthSection(report)]),
  ],
  *csv({ commands, transfers, queues }) {
    for (const row of commands) {
      yield {
        section: "command",
        ...row,
        ...stageFields(row.stages),
        workSize: formatWorkSize(row.workSize),
        totalNs: timeIfAny(row),
      };
    }
    for (const row of transfers) yield { section: "transfer", ...row, totalNs: timeIfAny(row) };
    for (const row of queues)
      yield {
        section: "queue",
        ...row,
        ...stageFields(row.stages),
        kind: row.outOfOrder ? "out-of-order" : "in-order",
      };
  },
};

export const stagesTopic: Topic = { sections: stageSections };
