import { resolve } from "node:path";
import { callsOf, isCommandIn, type ListedProcess, TraceEvents } from "../analysis/trace-events.js";
import { describeCommand, queueNumbers, shownRows } from "../model/commands/details.js";
import { contextTicks, DeviceTimes, rawStamp } from "../model/commands/stamps.js";
import type { ProcessModel } from "../model/process.js";
import { DeviceList } from "../report/device-list.js";
import { checkNumbers, folderList } from "./arguments.js";
import type { Call, Command, OpenOptions, Process, Stamp, TimeWindow, Trace, UserEvent } from "./types.js";

function* callsIn(listed: ListedProcess, process: Process, window: TimeWindow): Generator<Call> {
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

function deviceNamer(model: ProcessModel) {
  const list = new DeviceList();
  const known = new Map<number, Command["device"]>();
  return (id: number) => {
    let device = known.get(id);
    if (!device) {
      const index = list.indexOf(model, id);
      device = { name: list.rows[index].name, position: list.rows[index].position };
      known.set(id, device);
    }
    return device;
  };
}

function* commandsIn(model: ProcessModel, originNs: number, process: Process, window: TimeWindow): Generator<Command> {
  const [queues, deviceTimes, deviceOf] = [queueNumbers(model), new DeviceTimes(model), deviceNamer(model)];
  for (const row of shownRows(model)) {
    const timesNs = deviceTimes.of(row);
    if (!isCommandIn(window, model, row, originNs)) continue;
    const details = describeCommand(model, row, originNs);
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
      function: details.function,
      tid: details.tid,
      device: deviceOf(model.commands.device[row]),
      queue: queues.get(model.commands.queue[row]) ?? 0,
      direction: details.direction,
      bytes: details.bytes,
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

function* userEventsIn(model: ProcessModel, originNs: number, process: Process): Generator<UserEvent> {
  for (const [id, { status, ns }] of model.userEvents) {
    yield { process, id, kind: "user-event", status, timeNs: Math.round(originNs + ns) };
  }
}

function checked({ fromNs, toNs }: TimeWindow = {}): TimeWindow {
  checkNumbers({ fromNs, toNs });
  if ((fromNs ?? 0) > (toNs ?? Number.POSITIVE_INFINITY)) throw new RangeError("fromNs is later than toNs");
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
  const processes = events.processes.map(({ index, host, pid, rank, program, ending }): Process => {
    return { index, host, pid, rank, program, end: ending };
  });
  function* each<Item>(itemsOf: (listed: ListedProcess, process: Process) => Iterable<Item>) {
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
      return each((listed, process) => commandsIn(events.load(listed).model, listed.originNs, process, within));
    },
    userEvents: () => each((listed, process) => userEventsIn(events.load(listed).model, listed.originNs, process)),
    caveats: () => events.omissions({ calls: "the report's functions", commands: "the report's commands" }),
  };
}
