import type { Estimate } from "../../analysis/estimate-rows.js";
import { sum } from "../../math/arithmetic.js";
import { SampledSum, wholeNs } from "../../model/commands/sampled-sum.js";
import { CommandTally } from "../../model/commands/sums.js";
import { Outcome } from "../../model/commands/table.js";
import type { ProcessModel } from "../../model/process.js";
import {
  apiOfFunction,
  CommandFlag,
  commandKindOf,
  directionName,
  functionName,
  movesItsBytes,
  StageCode,
} from "../../model/vocabulary.js";
import { demangle } from "../../text/kernel-name.js";
import type { DeviceList } from "../device-list.js";
import type { CommandRow, Direction, ProcessRow, QueueRow, TransferRow, WorkSize } from "../report.js";

interface Group extends Pick<CommandRow, "kind" | "name" | "api" | "device" | "workSize" | "direction"> {
  movesBytes: boolean;
  tally: CommandTally;
}

/** What a command is grouped by, in one process's own codes. */
interface Identity {
  functionId: number;
  name: number;
  direction: number;
  device: number;
}

export const bufferName = (number: number): string => `command buffer ${number}`;

export function commandName({ names }: ProcessModel, functionId: number, name: number): string {
  if (commandKindOf(functionId) === "command-buffer") return bufferName(name);
  return names.get(name) ?? (name === 0 ? functionName(functionId) : `unknown kernel ${name}`);
}

const rate = (bytes: number, ns: number): number | null =>
  bytes > 0 && ns > 0 ? Math.round((bytes / ns) * 1e9) : null;
const largestFirst = (a: { totalNs: number; count: number; estimate?: Estimate }, b: typeof a): number =>
  wholeNs(b, b.totalNs) - wholeNs(a, a.totalNs) || b.count - a.count;

/** Markers and the like occupy no device, and an unrolled replay's time is already in its steps. */
export function occupiesDevice(functionId: number, isUnrolled: boolean): boolean {
  const kind = commandKindOf(functionId);
  return kind === "command-buffer" ? !isUnrolled : kind !== "sync";
}

/** Sums commands by name and by queue, over any number of processes. */
export class CommandTallies {
  readonly queueRows: QueueRow[] = [];
  private readonly groups = new Map<string, Group>();

  constructor(
    private readonly devices: DeviceList,
    private readonly splitsByWorkSize: boolean,
    private readonly keepsDurations = true,
  ) {}

  private tallyFor(process: ProcessModel, identity: Identity, workSize: WorkSize | null): CommandTally {
    const { functionId } = identity;
    const description = {
      kind: commandKindOf(functionId),
      name: commandName(process, functionId, identity.name),
      api: apiOfFunction(functionId),
      device: this.devices.indexOf(process, identity.device),
      workSize,
      direction: directionName(identity.direction),
    } as const;
    const key = JSON.stringify(description);
    const known = this.groups.get(key);
    if (known) return known.tally;
    const tally = new CommandTally(this.keepsDurations);
    this.groups.set(key, { ...description, movesBytes: movesItsBytes(functionId), tally });
    return tally;
  }

  /** Returns how many commands the process had, and how long they kept its devices busy. */
  addProcess(process: ProcessModel, processIndex: number): Pick<ProcessRow, "commands" | "deviceNs" | "estimate"> {
    const { commands, times } = process;
    const sums = { commands: 0, deviceNs: 0 };
    const sampled = new SampledSum();
    const tallies = new Map<number | string, CommandTally>();
    // Totals have no sizes, and may hold the times of commands that are in the timeline.
    const inTotals = new Set(process.totals.commands.flatMap(({ queue, name }) => (queue ? [] : name)));
    const queues = new Map<number, { device: number; outOfOrder: boolean; tally: CommandTally }>();
    const queueTally = (id: number, device: number, outOfOrder: boolean): CommandTally => {
      const known = queues.get(id);
      if (known) return known.tally;
      const tally = new CommandTally(false);
      queues.set(id, { device, outOfOrder, tally });
      return tally;
    };

    for (let row = 0; row < commands.length; row++) {
      const flags = commands.flags[row];
      if (times.outcome[row] === Outcome.absent || flags & CommandFlag.hidden) continue;
      const functionId = commands.functionId[row];
      const [name, direction, device] = [commands.name[row], commands.direction[row], commands.device[row]];
      const shape = this.splitsByWorkSize && !inTotals.has(name) ? commands.shape[row] : 0;
      const packed = name * 2 ** 23 + ((((device & 0x3ff) << 3) | (direction & 7)) << 10) + functionId;
      const key = shape ? `${packed}/${shape}` : packed;
      let tally = tallies.get(key);
      if (!tally) {
        tally = this.tallyFor(process, { functionId, name, direction, device }, commands.shapes[shape]);
        tallies.set(key, tally);
      }
      tally.add(process, row);
      sampled.add(process, row);
      sums.commands++;
      const isUnrolled = (flags & CommandFlag.unrolled) !== 0;
      if (occupiesDevice(functionId, isUnrolled)) sums.deviceNs += times.stageNs(row, StageCode.running) || 0;
      if (isUnrolled && flags & CommandFlag.replay) continue;
      queueTally(commands.queue[row], device, (flags & CommandFlag.outOfOrder) !== 0).add(process, row);
    }

    for (const totals of process.totals.commands) {
      if (totals.queue) {
        queueTally(totals.queue.id, totals.device, totals.queue.outOfOrder).addTotals(totals);
        continue;
      }
      this.tallyFor(process, totals, null).addTotals(totals);
      sums.commands += totals.count;
      if (occupiesDevice(totals.functionId, totals.unrolled)) sums.deviceNs += totals.stages[StageCode.running].total;
    }

    for (const [position, [, { device, outOfOrder, tally }]] of [...queues].sort(([a], [b]) => a - b).entries()) {
      const place = { process: processIndex, queue: position + 1, device: this.devices.indexOf(process, device) };
      this.queueRows.push({ ...place, outOfOrder, count: tally.count, timed: tally.timed, stages: tally.stages() });
    }
    return { ...sums, ...sampled.field(sums.deviceNs) };
  }

  rows(): CommandRow[] {
    const rows = [...this.groups.values()].map(({ tally, movesBytes, ...description }): CommandRow => {
      const { count, timed, failed, unfinished, doubtful, totalNs, bytes } = tally;
      return {
        ...description,
        displayName: demangle(description.name),
        ...{ count, timed, failed, unfinished, doubtful, totalNs },
        ...tally.distribution(),
        bytes,
        bytesPerSecond: movesBytes ? rate(tally.timedBytes, totalNs) : null,
        stages: tally.stages(),
      };
    });
    return rows.sort(largestFirst);
  }

  transferRows(): TransferRow[] {
    const byDirection = new Map<Direction, Group[]>();
    for (const group of this.groups.values()) {
      if (group.direction) byDirection.set(group.direction, [...(byDirection.get(group.direction) ?? []), group]);
    }
    const rows = [...byDirection].map(([direction, groups]): TransferRow => {
      const moving = groups.filter(({ movesBytes }) => movesBytes);
      return {
        direction,
        count: sum(groups, ({ tally }) => tally.count),
        timed: sum(groups, ({ tally }) => tally.timed),
        bytes: sum(groups, ({ tally }) => tally.bytes),
        totalNs: sum(groups, ({ tally }) => tally.totalNs),
        bytesPerSecond: rate(
          sum(moving, ({ tally }) => tally.timedBytes),
          sum(moving, ({ tally }) => tally.totalNs),
        ),
      };
    });
    return rows.sort(largestFirst);
  }
}
