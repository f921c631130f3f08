// A process whose commands and steps do not fit the memory is summed up a slice of its commands at a time.

import { freemem } from "node:os";
import type { RecordSink } from "../format/decoder.js";
import { sumByOperation } from "./commands/sums.js";
import type { ProcessModel } from "./process.js";
import { loadProcess } from "./process.js";
import type { CallWatcher, ProcessRecords } from "./process-records.js";
import type { TracedProcess } from "./run/trace.js";

/** What each takes in the model and its graph, with a third to spare. */
const COMMAND_BYTES = 70;
const STEP_BYTES = 30;
/** Node itself, and the first rows of each column. */
const FIXED_BYTES = 200e6;
const LEAST_BYTES = 20e6;
/** A slice takes blocks of this many ids, so that most commands are read with those that they wait for. */
const BLOCK_IDS = 4096;

/** availableMemory, which heeds a container's limit, came with Node 20.13. */
const memoryAtHand = (): number => Math.max(LEAST_BYTES, (process.availableMemory?.() ?? freemem()) - FIXED_BYTES);

const withoutSteps = { calls: undefined, polling: undefined, ownTime: undefined };

function loadCommands(traced: TracedProcess, isWanted: (id: number) => boolean): ProcessModel {
  const narrow = (sink: RecordSink): RecordSink => ({
    ...sink,
    ...withoutSteps,
    command: (command, call) => isWanted(command.id) && sink.command?.(command, call),
    outcome: (outcome) => isWanted(outcome.id) && sink.outcome?.(outcome),
  });
  return loadProcess(traced, [], { narrow });
}

function loadAsSums(traced: TracedProcess, slices: number): ProcessModel {
  const model = loadCommands(traced, () => false);
  const { coverage, operationTotals } = model;
  coverage.isSummedUp = true;
  for (let slice = 0; slice < slices; slice++) {
    const some = loadCommands(traced, (id) => Math.floor(id / BLOCK_IDS) % slices === slice);
    for (const sums of sumByOperation(some, some.rows)) {
      sums.sums.hasTotals = true;
      operationTotals.push({ ...sums, isTotals: true });
    }
    for (const [code, count] of some.coverage.untimed)
      coverage.untimed.set(code, (coverage.untimed.get(code) ?? 0) + count);
  }
  return model;
}

/** The watchers see every call, whether or not the process fits. */
export function loadWithinMemory(
  traced: TracedProcess,
  watchers: CallWatcher[],
  mostBytes = memoryAtHand(),
): ProcessModel {
  let [isFull, commands, lastCallNs] = [false, 0, 0];
  const narrow = (sink: RecordSink, { host, ranges }: ProcessRecords): RecordSink => ({
    ...sink,
    calls(batch) {
      isFull ||= commands * COMMAND_BYTES + host.length * STEP_BYTES > mostBytes;
      lastCallNs = Math.max(lastCallNs, batch.startsNs[batch.length - 1] + batch.durationsNs[batch.length - 1]);
      if (isFull) for (const watcher of watchers) watcher.calls?.(batch, ranges);
      else sink.calls?.(batch);
    },
    command(command, call) {
      commands++;
      if (!isFull) sink.command?.(command, call);
    },
    outcome: (outcome) => isFull || sink.outcome?.(outcome),
    ownTime: (span, call) => isFull || sink.ownTime?.(span, call),
  });
  // What did not fit must be gone before the slices are read, so no variable holds it.
  const whole = [loadProcess(traced, watchers, { narrow })].filter(() => !isFull).pop();
  if (whole) return whole;
  const model = loadAsSums(
    { ...traced, livedNs: Math.max(traced.livedNs, lastCallNs) },
    Math.ceil((2 * commands * COMMAND_BYTES) / mostBytes),
  );
  model.host.lastCallNs = lastCallNs;
  return model;
}
