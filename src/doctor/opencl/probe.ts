// The commands that the probe runs on an OpenCL device. Steps that drivers are known to hang in come last.
import { longRuns, nowNs, sampleOverTime, sleep } from "../probe/host-time.js";
import { words } from "../probe/library.js";
import { type ExerciseSteps, exercisedCommands, Lacks, stepper, type Task } from "../probe/protocol.js";
import { CL } from "./api.js";
import { type CommandKind, commandKinds, INVALID_OPERATION, type OpenclSteps, runningNs } from "./observations.js";
import { replay } from "./replays.js";
import { bufferBytes, Session } from "./session.js";

export { list } from "./list.js";

const step = stepper<OpenclSteps>();

/** For each kind, a function that enqueues one such command and gives its event. */
function commandsOf(session: Session): Record<CommandKind, (queue: bigint) => bigint> {
  const [buffer] = session.buffers;
  const host = Buffer.alloc(bufferBytes);
  const since12 = (name: string, ...args: Parameters<Session["enqueue"]>[1]) => {
    session.needs(1.2);
    return session.enqueue(name, args);
  };
  const mapAndUnmap = (queue: bigint) => {
    const map = words(0);
    const mapped = session.cl.create("clEnqueueMapBuffer", queue, buffer, 1, CL.MAP_READ, 0, bufferBytes, 0, null, map);
    const unmap = session.enqueue("clEnqueueUnmapMemObject", [queue, buffer, mapped]);
    session.wait(unmap);
    return { map: map[0], unmap };
  };
  return {
    kernel: (queue) => session.launch(1, queue),
    write: (queue) => session.enqueue("clEnqueueWriteBuffer", [queue, buffer, 1, 0, bufferBytes, host]),
    read: (queue) => session.enqueue("clEnqueueReadBuffer", [queue, buffer, 1, 0, bufferBytes, host]),
    copy: (queue) => session.copy(queue),
    fill: (queue) => since12("clEnqueueFillBuffer", queue, buffer, words(0), 8, 0, bufferBytes),
    map: (queue) => mapAndUnmap(queue).map,
    unmap: (queue) => mapAndUnmap(queue).unmap,
    migrate: (queue) => since12("clEnqueueMigrateMemObjects", queue, 1, words(buffer), CL.MIGRATE_TO_HOST),
    marker: (queue) => since12("clEnqueueMarkerWithWaitList", queue),
    barrier: (queue) => since12("clEnqueueBarrierWithWaitList", queue),
  };
}

/** Each kind runs twice in order, so that constants show, and once out of order where the device can. */
function observeOrder(session: Session) {
  const commands = commandsOf(session);
  let unordered: bigint[] | undefined;
  for (const kind of commandKinds) {
    step(`order-${kind}`, () => {
      const canReorder = session.deviceNumber(CL.DEVICE_QUEUE_PROPERTIES) & CL.QUEUE_OUT_OF_ORDER;
      unordered ??= canReorder ? [session.newQueue(CL.QUEUE_PROFILING | CL.QUEUE_OUT_OF_ORDER)] : [];
      return [session.queue, session.queue, ...unordered].map((queue) => {
        sleep(2);
        const event = commands[kind](queue);
        session.wait(event);
        session.cl.call("clFinish", queue);
        return { outOfOrder: queue !== session.queue, stamps: session.stamps(event) };
      });
    });
  }
}

function observeErrors(session: Session) {
  const { cl } = session;
  const query = (event: bigint, name = CL.PROFILING_COMMAND_START, size = 8) =>
    cl.status("clGetEventProfilingInfo", event, name, size, words(0), null);
  const finished = (queue?: bigint) => {
    const event = session.brief(queue);
    session.wait(event);
    return event;
  };
  const userEvent = () => {
    session.needs(1.1);
    return cl.create("clCreateUserEvent", session.context);
  };
  step("error-plain-queue", () => query(finished(session.newQueue(0))));
  step("error-unknown-name", () => query(finished(), 0x7fff));
  step("error-small-buffer", () => query(finished(), undefined, 7));
  step("error-user-event", () => {
    const event = userEvent();
    cl.call("clSetUserEventStatus", event, CL.COMPLETE);
    return query(event);
  });
  step("error-pending-event", () => {
    const gate = userEvent();
    const event = session.brief(session.queue, gate);
    const statuses = [0, 1, 2, 3].map((stage) => query(event, CL.PROFILING_COMMAND_QUEUED + stage));
    cl.call("clSetUserEventStatus", gate, CL.COMPLETE);
    session.wait(event);
    // Some drivers answer for the early stages only, so any answer that differs from END's is the telling one.
    return statuses.find((status) => status !== statuses[3]) ?? statuses[3];
  });
}

function observeTimers(session: Session): OpenclSteps["timer-calls"] {
  session.needs(2.1);
  const name = "clGetDeviceAndHostTimer";
  if (session.cl.status(name, session.device, words(0), words(0)) === INVALID_OPERATION) {
    throw new Lacks(`the device does not support ${name}`);
  }
  const read = () => {
    const deviceNs = words(0);
    session.cl.call(name, session.device, deviceNs, words(0));
    return deviceNs[0];
  };
  return Array.from({ length: 20 }, () => {
    session.cl.announce(name);
    const calledNs = nowNs();
    const beforeNs = read();
    const callNs = Number(nowNs() - calledNs);
    return { beforeNs, callNs, stamps: session.run().stamps, afterNs: read() };
  });
}

function open(task: Task) {
  let session: Session | undefined;
  step("setup", () => {
    session = new Session(task);
    const claimedResolutionNs = session.deviceNumber(CL.DEVICE_PROFILING_TIMER_RESOLUTION);
    return { claimedResolutionNs, hasComplete: session.version >= 2 };
  });
  return session;
}

export function measure(task: Task) {
  const session = open(task);
  if (!session) return;
  observeOrder(session);
  let workItems = 1;
  step("durations", () => {
    const run = (size: number) => session.run(() => session.launch(size));
    const { size, runs } = longRuns({ least: 1, most: 2 ** 26 }, run, ({ stamps }) => runningNs(stamps));
    workItems = size;
    return runs;
  });
  step("clock-rate", () => sampleOverTime(800, () => session.run()));
  step("marker-after-work", () => {
    const kernel = session.launch(workItems);
    const marker = commandsOf(session).marker(session.queue);
    session.wait(kernel, marker);
    return { kernel: session.stamps(kernel), marker: session.stamps(marker) };
  });
  observeErrors(session);
  step("command-buffer", () => replay(session, workItems, false));
  step("command-buffer-simultaneous", () => replay(session, workItems, true));
  step("timer-calls", () => observeTimers(session));
}

/** Behaves as a small program would, for the doctor to run under capture. */
export function exercise(task: Task) {
  stepper<ExerciseSteps>()("exercise", () => {
    const session = new Session(task);
    for (let count = 0; count < exercisedCommands; count++) session.brief();
    session.cl.call("clFinish", session.queue);
    return { interposed: !/\/libOpenCL[^/]*$/.test(session.cl.fileOf("clFinish")) };
  });
}
