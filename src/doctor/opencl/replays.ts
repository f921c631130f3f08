// Replays of a command buffer. Only functions whose signatures are the same in every known revision are called.
import { timed } from "../probe/host-time.js";
import { cString, words } from "../probe/library.js";
import { hostDurationNs, Lacks } from "../probe/protocol.js";
import { CL } from "./api.js";
import { type Replays, runningNs } from "./observations.js";
import type { Session } from "./session.js";

const extension = "cl_khr_command_buffer";
const functions = [
  "clCreateCommandBufferKHR",
  "clCommandNDRangeKernelKHR",
  "clFinalizeCommandBufferKHR",
  "clEnqueueCommandBufferKHR",
];
const revisionOf = (major: number, minor: number, patch: number) => (major << 22) | (minor << 12) | patch;

function extensionRevisions({ cl, device }: Session) {
  const bytes = cl.bytes("clGetDeviceInfo", device, CL.DEVICE_EXTENSIONS_WITH_VERSION);
  const revisions = new Map<string, number>();
  const entryBytes = 68;
  for (let at = 0; at < bytes.length; at += entryBytes) {
    revisions.set(cString(bytes.subarray(at + 4, at + entryBytes)), bytes.readUInt32LE(at));
  }
  return revisions;
}

/** Checks that the device can time a command buffer, and gives the flags to create one with. */
function bufferFlags(session: Session, simultaneous: boolean) {
  const names = session.cl.text("clGetDeviceInfo", session.device, CL.DEVICE_EXTENSIONS).split(/\s+/);
  if (!names.includes(extension)) throw new Lacks(`the device lacks ${extension}`);
  if (session.version < 3) throw new Lacks(`before OpenCL 3.0 the revision of ${extension} cannot be queried`);
  const revision = extensionRevisions(session).get(extension) ?? 0;
  if ((revision < revisionOf(0, 9, 0) || revision > revisionOf(0, 9, 8)) && revision !== revisionOf(1, 0, 0)) {
    const text = [revision >>> 22, (revision >> 12) & 0x3ff, revision & 0xfff].join(".");
    throw new Lacks(`revision ${text} of ${extension} is not known`);
  }
  const supported = () => session.deviceNumber(CL.DEVICE_COMMAND_BUFFER_SUPPORTED_QUEUE_PROPERTIES);
  if (revision >= revisionOf(0, 9, 6) && !(supported() & CL.QUEUE_PROFILING)) {
    throw new Lacks("the device's command buffers do not support profiling queues");
  }
  if (!simultaneous) return 0;
  const capable =
    session.deviceNumber(CL.DEVICE_COMMAND_BUFFER_CAPABILITIES) & CL.COMMAND_BUFFER_CAPABILITY_SIMULTANEOUS_USE;
  if (revision < revisionOf(0, 9, 8)) {
    if (!capable) throw new Lacks("the device's command buffers lack simultaneous use");
    return CL.COMMAND_BUFFER_SIMULTANEOUS_USE;
  }
  // From 0.9.8 the flag belongs to mutable dispatch, and replays that a queue orders do not need it.
  return capable && names.includes(`${extension}_mutable_dispatch`) ? CL.COMMAND_BUFFER_SIMULTANEOUS_USE : 0;
}

function recordKernel(session: Session, workItems: number, flags: number) {
  const { cl, kernel } = session;
  for (const name of functions) {
    const address = cl.pointer("clGetExtensionFunctionAddressForPlatform", session.platform, name);
    if (!address) throw new Error(`the device offers ${extension} but not ${name}`);
    cl.define(name, address);
  }
  const queue = session.newQueue(
    CL.QUEUE_PROFILING | session.deviceNumber(CL.DEVICE_COMMAND_BUFFER_REQUIRED_QUEUE_PROPERTIES),
  );
  const buffer = cl.create(
    "clCreateCommandBufferKHR",
    1,
    words(queue),
    flags ? words(CL.COMMAND_BUFFER_FLAGS, flags, 0) : null,
  );
  cl.call(
    "clCommandNDRangeKernelKHR",
    buffer,
    null,
    null,
    kernel,
    1,
    null,
    words(workItems),
    words(1),
    0,
    null,
    null,
    null,
  );
  cl.call("clFinalizeCommandBufferKHR", buffer);
  return { queue, buffer };
}

/** Replays one long kernel: alone, or twice with both replays pending behind one user event. */
export function replay(session: Session, workItems: number, simultaneous: boolean): Replays[] {
  const { cl } = session;
  const { queue, buffer } = recordKernel(session, workItems, bufferFlags(session, simultaneous));
  const enqueue = (gate?: bigint) => session.enqueue("clEnqueueCommandBufferKHR", [0, null, buffer], gate);
  const gated = () => {
    const gate = cl.create("clCreateUserEvent", session.context);
    const events = [enqueue(gate), enqueue(gate)];
    return () => {
      cl.call("clSetUserEventStatus", gate, CL.COMPLETE);
      return events;
    };
  };

  const attempts: Replays[] = [];
  while (attempts.length < 4) {
    const { value, ...span } = timed(simultaneous ? gated() : () => [enqueue()], (events) => session.wait(...events));
    cl.call("clFinish", queue);
    const events = value.map((event) => ({
      status: cl.number("clGetEventInfo", event, CL.EVENT_COMMAND_EXECUTION_STATUS),
      stamps: session.stamps(event),
    }));
    attempts.push({ ...span, events });
    if (events.every(({ stamps }) => runningNs(stamps) > (0.8 * hostDurationNs(span)) / events.length)) break;
  }
  return attempts;
}
