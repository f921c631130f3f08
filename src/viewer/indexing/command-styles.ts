import { entryOf } from "../../math/arithmetic.js";
import type { Operation } from "../../model/commands/operation.js";
import { Outcome } from "../../model/commands/times.js";
import { errorName } from "../../model/error-names.js";
import { lossMessages, untimedReason } from "../../model/losses.js";
import type { ProcessModel } from "../../model/process.js";
import { commandKindOf, directionName, functionName } from "../../model/vocabulary.js";
import { directionNames } from "../../report/section.js";
import type { Flag } from "../engine/contents.js";
import type { IndexWriter } from "./index-writer.js";

export interface CommandStyle {
  running: number;
  queued: number;
  submitted: number;
}

export function nameOfOperation(
  index: IndexWriter,
  { functionId, name: stored, variant, direction: code }: Operation,
): number {
  const direction = directionName(code);
  const suffix = direction && direction !== "fill" && direction !== "unknown" ? ` ${directionNames[direction]}` : "";
  // Without its prefix, a command cannot be taken for the call that enqueued it.
  const label = stored === functionName(functionId) ? stored.replace(/^clEnqueue|^zeCommandListAppend/, "") : stored;
  return index.name(stored, label + suffix, variant);
}

/** Gives each of one process's commands its styles, making each only once. */
export class CommandStyles {
  /** By operation, then by state. */
  private readonly known: Map<number, CommandStyle>[] = [];

  constructor(
    private readonly index: IndexWriter,
    private readonly model: ProcessModel,
  ) {}

  of(row: number): CommandStyle {
    const { commands, times } = this.model;
    const flags = commands.untimed.at(row) * 4 + times.isDoubtful.at(row) * 2 + Number(times.isPlaced(row));
    const state = commands.status.at(row) < 0 ? commands.status.at(row) : flags * 4 + times.outcome.at(row);
    const { index } = commands.operation(row);
    this.known[index] ??= new Map();
    return this.known[index].get(state) ?? entryOf(this.known[index], state, () => this.make(row));
  }

  private make(row: number): CommandStyle {
    const { index } = this;
    const { functionId } = this.model.commands.operation(row);
    const name = nameOfOperation(index, this.model.commands.operation(row));
    return {
      running: index.style(name, commandKindOf(functionId), ...this.flagOf(row)),
      queued: index.style(name, "queued"),
      submitted: index.style(name, "submitted"),
    };
  }

  private flagOf(row: number): [Flag | null, string] {
    const { commands, times } = this.model;
    switch (times.outcome.at(row)) {
      case Outcome.failed: {
        const status = commands.status.at(row);
        return ["failed", `It failed${status < 0 ? ` with ${errorName(status)}` : ""}, and has no times.`];
      }
      case Outcome.unfinished:
        return ["unfinished", "It had not been seen to finish when the trace ended, and has no times."];
      case Outcome.untimed:
        return ["untimed", `${lossMessages[untimedReason(commands.untimed.at(row))]}.`];
      default:
        if (!times.isPlaced(row)) return ["doubtful", "Its stamps could not be placed on the host's clock."];
        return times.isDoubtful.at(row)
          ? ["doubtful", "The device's markers or clock put its times in doubt."]
          : [null, ""];
    }
  }
}
