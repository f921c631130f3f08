// The commands of one process, on a row for each queue, with the arrows that lead to them.

import { countAtMost, rowsBy, rowsWhere } from "../../math/rows.js";
import { type CommandDetails, describeCommand, stampNames } from "../../model/commands/details.js";
import { withVariant } from "../../model/objects/variants.js";
import { StageCode } from "../../model/vocabulary.js";
import { demangle } from "../../text/kernel-name.js";
import type { Arguments } from "./events.js";
import { type ExportedProcess, remembered } from "./tracks.js";

/** A device's clock and the host's differ by less than this share, unless one of them is wrong. */
const MOST_DRIFT = 0.001;
const ROUNDING_NS = 2;
const COMMANDS_A_STEP = 16_384;

function flaggedStamps({ stampStates, outcome, api }: CommandDetails): string | null {
  if (outcome !== "timed" && outcome !== "untimed") return null;
  let text = "";
  for (let stamp = 0; stamp < stampStates.length; stamp++) {
    const state = stampStates[stamp];
    // Level Zero has only two stamps of its own, and an untimed command may have none.
    const isExpected = state === "derived" || (state === "missing" && (api === "level-zero" || outcome === "untimed"));
    if (state !== "measured" && !isExpected) text += `${text && ", "}${stampNames[stamp]} ${state}`;
  }
  return text || null;
}

export class CommandSlices {
  /** By row; the end is NaN for an instant. */
  readonly startNs: Float64Array;
  readonly endNs: Float64Array;
  /** The rows that have a place in time, in its order, and those of them that are in the window. */
  readonly placed: Uint32Array;
  private readonly shown: Uint32Array;
  /** Commands that have neither times nor a call. */
  readonly unplaced: number;

  private readonly byCall: Uint32Array;
  private readonly hasCallFlow: Uint8Array;
  private readonly firstCallFlow: number;
  private nearCall = 0;
  private readonly callStartAt = (position: number): number =>
    this.tracks.process.commands.callStartNs.at(this.byCall[position]);

  constructor(private readonly tracks: ExportedProcess) {
    const { process, timeline } = tracks;
    const { commands, times } = process;
    const startNs = new Float64Array(commands.length);
    const endNs = new Float64Array(commands.length);
    const { rows } = process;
    for (const row of rows) {
      const isTimed = times.isPlaced(row);
      startNs[row] = tracks.at(isTimed ? times.startNs.at(row) : commands.callStartNs.at(row));
      endNs[row] = isTimed ? tracks.at(times.endNs.at(row)) : Number.NaN;
    }
    [this.startNs, this.endNs] = [startNs, endNs];
    this.placed = rowsBy(
      rowsWhere(rows, (row) => startNs[row] >= 0),
      { at: (row) => startNs[row] },
    );
    this.unplaced = rows.length - this.placed.length;
    this.useDeviceDurations();
    this.shown = rowsWhere(this.placed, (row) => timeline.shows({ startNs: startNs[row], endNs: endNs[row] || null }));
    this.byCall = rowsBy(
      rowsWhere(this.shown, (row) => commands.callStartNs.at(row) >= 0),
      commands.callStartNs,
    );
    this.hasCallFlow = new Uint8Array(commands.length);
    this.firstCallFlow = timeline.claimFlows(commands.length);
  }

  /** So that sums of slices are the report's. Drift must not push a command into the next one, though. */
  private useDeviceDurations(): void {
    const { commands, times } = this.tracks.process;
    const nextStarts = new Map<number, number>();
    for (let index = this.placed.length - 1; index >= 0; index--) {
      const row = this.placed[index];
      const [startNs, endNs] = [this.startNs[row], this.endNs[row]];
      if (Number.isNaN(endNs)) continue;
      const nextNs = nextStarts.get(commands.operation(row).queue) ?? -1;
      nextStarts.set(commands.operation(row).queue, startNs);
      const ownEndNs = startNs + Math.round(times.workNs(row));
      if (Math.abs(ownEndNs - endNs) <= ROUNDING_NS + (endNs - startNs) * MOST_DRIFT)
        this.endNs[row] = nextNs >= endNs - ROUNDING_NS && nextNs > startNs ? Math.min(ownEndNs, nextNs) : ownEndNs;
    }
  }

  /** The arrows from a call, which the caller must then write. `callStartNs` is from the process's origin. */
  flowsFromCall(tid: number, callStartNs: number): number[] | undefined {
    const { byCall } = this;
    const { commands } = this.tracks.process;
    let low = countAtMost(byCall.length, this.callStartAt, callStartNs - 1, Math.min(this.nearCall, byCall.length - 1));
    this.nearCall = low;
    let flows: number[] | undefined;
    for (; low < byCall.length && commands.callStartNs.at(byCall[low]) === callStartNs; low++) {
      const row = byCall[low];
      if (
        commands.operation(row).tid !== tid ||
        this.hasCallFlow[row] ||
        this.startNs[row] < this.tracks.at(callStartNs)
      )
        continue;
      this.hasCallFlow[row] = 1;
      flows ??= [];
      flows.push(this.firstCallFlow + row);
    }
    return flows;
  }

  /** Numbers the arrows of wait lists, so that those from one command run from `firsts[row]` up to `firsts[row + 1]`. */
  private countWaitFlows() {
    const { commands } = this.tracks.process;
    const positions = new Uint32Array(commands.length).fill(this.shown.length);
    this.shown.forEach((row, position) => {
      positions[row] = position;
    });
    // An arrow cannot point back in time, as it would to an instant from a command that ran later.
    const sourcesOf = (row: number): number[] => {
      if (commands.waitCount.at(row) === 0) return [];
      const rows = [...new Set(commands.waitList(row))].map((id) => commands.find(id));
      return rows.filter((source) => source >= 0 && positions[source] < positions[row]);
    };
    const firsts = new Uint32Array(commands.length + 1);
    for (const row of this.shown) for (const source of sourcesOf(row)) firsts[source + 1]++;
    for (let row = 0; row < commands.length; row++) firsts[row + 1] += firsts[row];
    return { sourcesOf, firsts };
  }

  private argumentsOf(row: number, command: CommandDetails): Arguments {
    const { commands, times } = this.tracks.process;
    const { outcome, workSize } = command;
    const stage = (code: number) => (times.stageNs(row, code) >= 0 ? Math.round(times.stageNs(row, code)) : null);
    return {
      id: command.id,
      function: command.function === command.name ? null : command.function,
      program: command.program,
      variant: command.variant,
      buffer: commands.bufferOf(row) || null,
      pinned: command.isPinned,
      globalSize: workSize?.global.join("x"),
      localSize: workSize && (workSize.local?.join("x") ?? "auto"),
      direction: command.direction,
      bytes: command.bytes || null,
      queuedNs: stage(StageCode.queued),
      submittedNs: stage(StageCode.submitted),
      untilStartNs: stage(StageCode.untilStart),
      runningNs: command.durationNs,
      childrenNs: stage(StageCode.children) || null,
      waitsFor: command.waitsFor.join(" ") || null,
      callSite: this.tracks.callSite(commands.operation(row).stack) || null,
      outcome: outcome === "timed" ? null : outcome,
      untimedReason: command.untimedReason,
      error: command.error,
      doubtful: command.isDoubtful || null,
      flaggedStamps: flaggedStamps(command),
    };
  }

  /** Call it after the calls have been written. `onStep` is told each further share of the commands. */
  write(onStep: (share: number) => void): void {
    const { tracks, shown } = this;
    const { process } = tracks;
    const { commands } = process;
    const rowsOf = remembered((device: number) =>
      remembered((queue: number) => {
        const number = process.queues.get(queue)?.number;
        const name = number ? `queue ${number}` : "copies at creation";
        return { timed: tracks.row(name, device), untimed: tracks.row(`${name}, without times`, device) };
      }),
    );
    const { sourcesOf, firsts } = this.countWaitFlows();
    const firstFlow = tracks.timeline.claimFlows(firsts[commands.length]);
    const unused = firsts.slice();
    const displayName = remembered(demangle);
    for (let position = 0; position < shown.length; position++) {
      if (position % COMMANDS_A_STEP === 0) onStep(Math.min(COMMANDS_A_STEP, shown.length - position) / shown.length);
      const row = shown[position];
      const command = describeCommand(process, row);
      const flowsIn = sourcesOf(row).map((source) => firstFlow + unused[source]++);
      if (this.hasCallFlow[row]) flowsIn.push(this.firstCallFlow + row);
      const flowsOut: number[] = [];
      for (let flow = firsts[row]; flow < firsts[row + 1]; flow++) flowsOut.push(firstFlow + flow);
      const endNs = Number.isNaN(this.endNs[row]) ? null : this.endNs[row];
      const { timed, untimed } = rowsOf(commands.operation(row).device)(commands.operation(row).queue);
      (endNs === null ? untimed : timed).add({
        name: withVariant(displayName(command.name), command.variant),
        category: command.kind,
        startNs: this.startNs[row],
        endNs,
        args: this.argumentsOf(row, command),
        flowsOut,
        flowsIn,
      });
    }
  }
}
