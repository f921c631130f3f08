// The commands that the probe runs on a Level Zero device. They are all copies, which need no compiled module.
import { levelZeroDurationNs } from "../../model/clocks/level-zero-time.js";
import { hostTimes, longRuns, sampleOverTime, sleep, timed } from "../probe/host-time.js";
import { words } from "../probe/library.js";
import { type ExerciseSteps, exercisedCommands, Lacks, stepper, type Task } from "../probe/protocol.js";
import { descriptor, LevelZero, UNSUPPORTED_FEATURE } from "./api.js";
import { type Copy, canCount, type LevelZeroSteps, type Properties, type TimerReading } from "./observations.js";

export { list } from "./list.js";

const step = stepper<LevelZeroSteps>();
const briefBytes = 4096;
const forever = 2n ** 64n - 1n;
const [POOL_HOST_VISIBLE, POOL_KERNEL_TIMESTAMP, SCOPE_HOST, QUEUE_ASYNCHRONOUS] = [1, 4, 4, 2];

/** One device with a queue, a list and a timestamp event. The process ends soon, so nothing is destroyed. */
function openDevice({ position = "", linkage }: Task, wantedBytes: number) {
  const ze = new LevelZero(linkage);
  ze.call("zeInit", 0);
  const [driverIndex, deviceIndex] = position.split(".").map(Number);
  const driver = ze.handles("zeDriverGet")[driverIndex];
  const device = driver && ze.handles("zeDeviceGet", driver)[deviceIndex];
  if (!device) throw new Error("the device is no longer listed");
  const {
    timerResolution: hz,
    kernelValidBits,
    deviceValidBits,
    ...rest
  } = ze.properties(device, "deviceProperties12");
  const wholeNsPerTick = ze.properties(device, "deviceProperties").timerResolution;
  const properties: Properties = { hz, wholeNsPerTick, kernelValidBits, deviceValidBits };
  const mostBytes = Math.min(wantedBytes, rest.maxAllocationBytes || wantedBytes);

  const context = ze.output("zeContextCreate", driver, descriptor("context"));
  const queue = ze.output("zeCommandQueueCreate", context, device, descriptor("queue", 0, 0, 0, QUEUE_ASYNCHRONOUS));
  const list = ze.output("zeCommandListCreate", context, device, descriptor("list"));
  const poolDescriptor = descriptor("eventPool", POOL_HOST_VISIBLE | POOL_KERNEL_TIMESTAMP, 1);
  const pool = ze.output("zeEventPoolCreate", context, poolDescriptor, 1, words(device));
  const event = ze.output("zeEventCreate", pool, descriptor("event", 0, SCOPE_HOST, SCOPE_HOST));
  const from = ze.output("zeMemAllocHost", context, descriptor("hostMemory"), mostBytes, 64);
  const to = ze.output("zeMemAllocDevice", context, descriptor("deviceMemory"), mostBytes, 64, device);

  function execute(bytes: number) {
    ze.call("zeEventHostReset", event);
    ze.call("zeCommandListReset", list);
    ze.call("zeCommandListAppendMemoryCopy", list, to, from, bytes, event, 0, null);
    ze.call("zeCommandListClose", list);
    ze.announce("zeCommandQueueExecuteCommandLists");
    const { value: _, ...span } = timed(
      () => ze.call("zeCommandQueueExecuteCommandLists", queue, 1, words(list), null),
      () => ze.call("zeCommandQueueSynchronize", queue, forever),
    );
    return span;
  }

  function copy(bytes = briefBytes): Copy {
    const span = execute(bytes);
    const ticks = words(0, 0, 0, 0);
    ze.call("zeEventQueryKernelTimestamp", event, ticks);
    const [global, context] = [0, 2].map((at) => ({ startTicks: ticks[at], endTicks: ticks[at + 1] }));
    return { ...span, global, context };
  }

  function readTimer(): TimerReading {
    const [name, hostNs, deviceTicks] = ["zeDeviceGetGlobalTimestamps", words(0), words(0)] as const;
    ze.announce(name);
    const before = hostTimes();
    const status = ze.status(name, device, hostNs, deviceTicks);
    const after = hostTimes();
    if (status === UNSUPPORTED_FEATURE) throw new Lacks(`the device does not support ${name}`);
    ze.require(name, status);
    return { hostNs: hostNs[0], deviceTicks: deviceTicks[0], before, after };
  }

  return { properties, mostBytes, execute, copy, readTimer };
}

export function measure(task: Task) {
  let device: ReturnType<typeof openDevice> | undefined;
  step("setup", () => {
    device = openDevice(task, 128 << 20);
    return device.properties;
  });
  if (!device || !canCount(device.properties)) return;
  const { properties, mostBytes, copy, readTimer } = device;
  const deviceNs = ({ global }: Copy) =>
    Number(levelZeroDurationNs({ ...global, hz: properties.hz, validBits: properties.kernelValidBits }));

  step("order-copy", () =>
    [0, 1, 2].map(() => {
      sleep(2);
      return copy();
    }),
  );
  step("durations", () => longRuns({ least: briefBytes, most: mostBytes }, copy, deviceNs).runs);
  step("clock-rate", () => sampleOverTime(400, copy));
  step("timer-calls", () => sampleOverTime(400, () => ({ first: readTimer(), copy: copy(), second: readTimer() })));
}

/** Behaves as a small program would, for the doctor to run under capture. */
export function exercise(task: Task) {
  stepper<ExerciseSteps>()("exercise", () => {
    const { execute } = openDevice(task, briefBytes);
    for (let count = 0; count < exercisedCommands; count++) execute(briefBytes);
    return { interposed: false };
  });
}
