import { resolve } from "node:path";
import { describeCommand, spanOfCommand } from "../model/commands/details.js";
import { contextTicks, DeviceTimes, rawStamp } from "../model/commands/stamps.js";
import type { ProcessModel } from "../model/process.js";
import type { TracedProcess } from "../model/run/trace.js";
import { callsOf, TraceEvents } from "../read/events.js";
import { overlaps } from "../read/selection.js";
import { checkNumbers, checkPart, folderList } from "./arguments.js";
import type { Call, Command, OpenOptions, Process, Stamp, TimeWindow, Trace, UserEvent } from "./types.js";

function* callsIn(listed: TracedProcess, process: Process, window: TimeWindow): Generator<Call> {
  for (const call of callsOf(listed, window)) {
    const { tid, api, backend, startNs, durationNs, result, error, isBlocking, isNested } = call;
    yield {
      process,
      tid,
      api,
      backend,
      function: call.function,
      startNs,
      durationNs,
      result,
      error,
      isBlocking,
      isNested,
    };
  }
}

function* commandsIn(model: ProcessModel, process: Process, window: TimeWindow): Generator<Command> {
  const deviceTimes = new DeviceTimes(model);
  for (const row of model.rows) {
    const timesNs = deviceTimes.of(row);
    if (!overlaps(window, ...spanOfCommand(model, row))) continue;
    const details = describeCommand(model, row);
    const { name, position } = model.devices.describe(details.device);
    const stamp = (at: number): Stamp => ({
      state: details.stampStates[at],
      ns: timesNs[at],
      raw: rawStamp(model, row, at),
    });
    // Named one by one, so that what is added to the details for other outputs does not become public.
    yield {
      process,
      id: details.id,
      api: details.api,
      kind: details.kind,
      name: details.name,
      program: details.program,
      variant: details.variant,
      function: details.function,
      tid: details.tid,
      device: { name, position },
      queue: details.queue,
      direction: details.direction,
      bytes: details.bytes,
      buffer: model.commands.bufferOf(row) || null,
      isPinned: details.isPinned,
      workSize: details.workSize,
      waitsFor: details.waitsFor,
      outcome: details.outcome,
      untimedReason: details.untimedReason,
      isDoubtful: details.isDoubtful,
      enqueueNs: details.enqueueNs,
      queuedNs: details.queuedNs,
      submitNs: details.submitNs,
      startNs: details.startNs,
      endNs: details.endNs,
      durationNs: details.durationNs,
      stamps: { queued: stamp(0), submit: stamp(1), start: stamp(2), end: stamp(3), complete: stamp(4) },
      contextTicks: contextTicks(model, row),
    };
  }
}

function* userEventsIn(model: ProcessModel, process: Process): Generator<UserEvent> {
  for (const [id, { status, timeNs }] of model.userEvents) {
    yield { process, id, kind: "user-event", status, timeNs: model.originNs + timeNs };
  }
}

function checked({ fromNs, toNs }: TimeWindow = {}): TimeWindow {
  checkPart({ fromNs, toNs });
  return { fromNs, toNs };
}

/**
 * Opens a trace, or several merged. It reads only the files' headers.
 * @throws TraceError if there is no trace that can be read.
 */
export function openTrace(folders: string | readonly string[], { pid, rank }: OpenOptions = {}): Trace {
  checkNumbers({ pid, rank });
  // Files are opened later, perhaps from another current folder.
  const places = folderList(folders).map((folder) => folder && resolve(folder));
  const events = new TraceEvents(places, { pid, rank });
  const processes = events.processes.map(({ index, hostName: host, pid, rank, program, ending }): Process => {
    return { index, host, pid, rank, program, end: ending };
  });
  function* each<Item>(itemsOf: (listed: TracedProcess, process: Process) => Iterable<Item>) {
    for (const [position, listed] of events.processes.entries()) yield* itemsOf(listed, processes[position]);
  }
  return {
    processes: [...processes],
    calls(window) {
      const within = checked(window);
      return each((listed, process) => callsIn(listed, process, within));
    },
    commands(window) {
      const within = checked(window);
      return each((listed, process) => commandsIn(events.load(listed).process, process, within));
    },
    userEvents: () => each((listed, process) => userEventsIn(events.load(listed).process, process)),
    caveats: () => events.omissions({ calls: "the report's functions", commands: "the report's commands" }),
  };
}
