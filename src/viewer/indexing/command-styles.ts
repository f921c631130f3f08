import { Outcome } from "../../model/commands/table.js";
import { errorName } from "../../model/error-names.js";
import type { ProcessModel } from "../../model/process.js";
import { commandKindOf, directionName, functionName } from "../../model/vocabulary.js";
import { lossMessages, untimedReason } from "../../read/caveats.js";
import { commandName } from "../../report/commands/topic.js";
import { directionNames } from "../../report/section.js";
import type { Flag } from "../engine/contents.js";
import { isPlaced } from "./command-rows.js";
import type { IndexWriter } from "./index-writer.js";

export interface CommandStyle {
  running: number;
  queued: number;
  submitted: number;
}

/** Gives each of one process's commands its styles, making each only once. */
export class CommandStyles {
  private readonly known = new Map<number, Map<number, CommandStyle>>();

  constructor(
    private readonly index: IndexWriter,
    private readonly model: ProcessModel,
  ) {}

  of(row: number): CommandStyle {
    const { commands, times } = this.model;
    const state =
      (commands.untimed[row] * 4 + times.isDoubtful[row] * 2 + Number(isPlaced(times, row))) * 8 + times.outcome[row];
    const small = (state * 256 + commands.direction[row]) * 1024 + commands.functionId[row];
    const key = times.outcome[row] === Outcome.failed ? small + (commands.status[row] % 2 ** 20) * 2 ** 32 : small;
    let named = this.known.get(commands.name[row]);
    if (!named) {
      named = new Map();
      this.known.set(commands.name[row], named);
    }
    return named.get(key) ?? (named.set(key, this.make(row)).get(key) as CommandStyle);
  }

  private make(row: number): CommandStyle {
    const { index, model } = this;
    const functionId = model.commands.functionId[row];
    const stored = commandName(model, functionId, model.commands.name[row]);
    const direction = directionName(model.commands.direction[row]);
    const suffix = direction && direction !== "fill" && direction !== "unknown" ? ` ${directionNames[direction]}` : "";
    // Without its prefix, a command cannot be taken for the call that enqueued it.
    const label = stored === functionName(functionId) ? stored.replace(/^clEnqueue|^zeCommandListAppend/, "") : stored;
    const name = index.name(stored, label + suffix);
    return {
      running: index.style(name, commandKindOf(functionId), ...this.flagOf(row)),
      queued: index.style(name, "queued"),
      submitted: index.style(name, "submitted"),
    };
  }

  private flagOf(row: number): [Flag | null, string] {
    const { commands, times } = this.model;
    switch (times.outcome[row]) {
      case Outcome.failed: {
        const status = commands.status[row];
        return ["failed", `It failed${status < 0 ? ` with ${errorName(status)}` : ""}, and has no times.`];
      }
      case Outcome.unfinished:
        return ["unfinished", "It had not been seen to finish when the trace ended, and has no times."];
      case Outcome.untimed:
        return ["untimed", `${lossMessages[untimedReason(commands.untimed[row])]}.`];
      default:
        if (!isPlaced(times, row)) return ["doubtful", "Its stamps could not be placed on the host's clock."];
        return times.isDoubtful[row]
          ? ["doubtful", "The device's markers or clock put its times in doubt."]
          : [null, ""];
    }
  }
}
