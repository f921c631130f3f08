import { CL, Opencl } from "../../doctor/opencl/api.js";
import { describeDevice } from "../../doctor/opencl/list.js";
import { type Argument, cString, words } from "../../doctor/probe/library.js";
import { errorName } from "../../model/error-names.js";
import type { DeviceChoice, DeviceFacts } from "../protocol.js";

const DEVICE = {
  MAX_COMPUTE_UNITS: 0x1002,
  MAX_WORK_GROUP_SIZE: 0x1004,
  MAX_WORK_ITEM_SIZES: 0x1005,
  MAX_MEM_ALLOC_SIZE: 0x1010,
  CACHELINE_SIZE: 0x101d,
  CACHE_SIZE: 0x101e,
  LOCAL_MEM_TYPE: 0x1022,
  DRIVER_VERSION: 0x102d,
  SVM_CAPABILITIES: 0x1053,
};

function choose(cl: Opencl, choice: DeviceChoice) {
  const all = cl.platforms().flatMap((platformHandle, platformIndex) =>
    cl.devices(platformHandle).map((handle, index) => ({
      handles: [platformHandle, handle],
      position: `${platformIndex}.${index}`,
      platform: cl.text("clGetPlatformInfo", platformHandle, CL.PLATFORM_NAME),
      ...describeDevice(cl, handle),
    })),
  );
  if (all.length === 0) throw new Error("there is no OpenCL device; 'queuescope doctor' says why");
  if (typeof choice !== "string") {
    const named = all.filter(({ name }) => name === choice?.name.trim());
    return named.find(({ platform }) => platform === choice?.platform.trim()) ?? named[0] ?? all[0];
  }
  const found = all.find(({ position, platform, name, type }) =>
    /^\d+\.\d+$/.test(choice)
      ? position === choice
      : `${platform} ${name} ${type}`.toLowerCase().includes(choice.toLowerCase()),
  );
  if (found) return found;
  const list = all.map(({ position, platform, name }) => `\n  ${position}  ${name} (${platform})`);
  throw new Error(`no device matches '${choice}'. These are here:${list.join("")}`);
}

/** The chosen device, with a context and a profiling queue. */
export class Device {
  readonly cl = new Opencl("dlopen", errorName);
  readonly handle: bigint;
  readonly context: bigint;
  readonly queue: bigint;
  readonly facts: DeviceFacts;
  readonly hasSvm: boolean;

  constructor(choice: DeviceChoice) {
    const { cl } = this;
    const { handles, ...described } = choose(cl, choice);
    const [platform, handle] = handles;
    this.handle = handle;
    this.context = cl.create("clCreateContext", words(CL.CONTEXT_PLATFORM, platform, 0), 1, words(handle), null, null);
    this.queue = cl.create("clCreateCommandQueue", this.context, handle, CL.QUEUE_PROFILING);
    const numbers = (query: number) => this.numbers("clGetDeviceInfo", handle, query);
    this.hasSvm = numbers(DEVICE.SVM_CAPABILITIES)[0] > 0;
    this.facts = {
      ...described,
      driverVersion: cl.text("clGetDeviceInfo", handle, DEVICE.DRIVER_VERSION),
      extensions: cl.text("clGetDeviceInfo", handle, CL.DEVICE_EXTENSIONS).split(/\s+/),
      computeUnits: numbers(DEVICE.MAX_COMPUTE_UNITS)[0],
      maxGroupSize: numbers(DEVICE.MAX_WORK_GROUP_SIZE)[0],
      maxLocal: numbers(DEVICE.MAX_WORK_ITEM_SIZES),
      maxAllocationBytes: numbers(DEVICE.MAX_MEM_ALLOC_SIZE)[0],
      cacheBytes: numbers(DEVICE.CACHE_SIZE)[0],
      cacheLineBytes: numbers(DEVICE.CACHELINE_SIZE)[0],
      hasLocalMemory: numbers(DEVICE.LOCAL_MEM_TYPE)[0] === 1,
    };
  }

  /** Asks a clGet…Info function. The answer is empty if the driver has none. */
  query(name: string, ...args: Argument[]): Buffer {
    const size = words(0);
    if (this.cl.status(name, ...args, 0, null, size) !== 0) return Buffer.alloc(0);
    const bytes = Buffer.alloc(Number(size[0]));
    return this.cl.status(name, ...args, bytes.length, bytes, null) === 0 ? bytes : Buffer.alloc(0);
  }

  text(name: string, ...args: Argument[]): string {
    return cString(this.query(name, ...args));
  }

  /** Three numbers, of which those that the answer lacks are 0. */
  numbers(name: string, ...args: Argument[]): number[] {
    const padded = Buffer.concat([this.query(name, ...args)], 24);
    return [0, 8, 16].map((at) => Number(padded.readBigUInt64LE(at)));
  }

  /** For an enqueue function whose last three parameters are the wait list and the event. */
  enqueue(name: string, ...args: Argument[]) {
    this.cl.call(name, this.queue, ...args, 0, null, null);
  }
}
