// The little of OpenCL that the probe needs.
import { type Argument, cString, Library, words } from "../probe/library.js";
import type { Linkage } from "../probe/protocol.js";
import { statusName } from "./observations.js";

export const CL = {
  PLATFORM_VERSION: 0x901,
  PLATFORM_NAME: 0x902,
  DEVICE_TYPE: 0x1000,
  DEVICE_PROFILING_TIMER_RESOLUTION: 0x1025,
  DEVICE_AVAILABLE: 0x1027,
  DEVICE_COMPILER_AVAILABLE: 0x1028,
  DEVICE_QUEUE_PROPERTIES: 0x102a,
  DEVICE_NAME: 0x102b,
  DEVICE_VERSION: 0x102f,
  DEVICE_EXTENSIONS: 0x1030,
  DEVICE_EXTENSIONS_WITH_VERSION: 0x1060,
  DEVICE_TYPE_ALL: 0xffffffff,
  CONTEXT_PLATFORM: 0x1084,
  EVENT_COMMAND_EXECUTION_STATUS: 0x11d3,
  PROFILING_COMMAND_QUEUED: 0x1280,
  PROFILING_COMMAND_START: 0x1282,
  QUEUE_OUT_OF_ORDER: 1,
  QUEUE_PROFILING: 2,
  MEM_READ_WRITE: 1,
  MAP_READ: 1,
  MIGRATE_TO_HOST: 1,
  COMPLETE: 0,
  COMMAND_BUFFER_FLAGS: 0x1293,
  COMMAND_BUFFER_SIMULTANEOUS_USE: 1,
  DEVICE_COMMAND_BUFFER_SUPPORTED_QUEUE_PROPERTIES: 0x129a,
  DEVICE_COMMAND_BUFFER_CAPABILITIES: 0x12a9,
  DEVICE_COMMAND_BUFFER_REQUIRED_QUEUE_PROPERTIES: 0x12aa,
  COMMAND_BUFFER_CAPABILITY_SIMULTANEOUS_USE: 4,
};

export const loaderFile = "libOpenCL.so.1";

type InfoFunction = "clGetPlatformInfo" | "clGetDeviceInfo" | "clGetEventInfo";

export class Opencl extends Library {
  constructor(linkage?: Linkage, names = statusName) {
    super(loaderFile, names, linkage);
  }

  /** For a function that returns a handle, and its status through the last parameter. */
  create(name: string, ...args: Argument[]) {
    const status = new Int32Array(1);
    const handle = this.pointer(name, ...args, status);
    this.require(name, status[0]);
    return handle;
  }

  bytes(name: InfoFunction, handle: bigint, query: number) {
    const bytes = Buffer.alloc(Number(this.output(name, handle, query, 0, null)));
    this.call(name, handle, query, bytes.length, bytes, null);
    return bytes;
  }

  text(name: InfoFunction, handle: bigint, query: number) {
    return cString(this.bytes(name, handle, query));
  }

  /** The low 32 bits, which is all of any number or bit field that we ask for. */
  number(name: InfoFunction, handle: bigint, query: number) {
    return this.bytes(name, handle, query).readInt32LE();
  }

  #handles(name: string, noneFound: number, ...args: Argument[]) {
    const count = new Uint32Array(1);
    const status = this.status(name, ...args, 0, null, count);
    if (status !== noneFound) this.require(name, status);
    const handles = words(...Array(count[0]).fill(0));
    if (count[0]) this.call(name, ...args, count[0], handles, null);
    return [...handles];
  }

  platforms() {
    return this.#handles("clGetPlatformIDs", -1001);
  }

  devices(platform: bigint) {
    return this.#handles("clGetDeviceIDs", -1, platform, CL.DEVICE_TYPE_ALL);
  }
}
