// The little of Level Zero that the probe needs.
import koffi from "koffi";
import { type Argument, cString, Library, words } from "../probe/library.js";
import type { Linkage } from "../probe/protocol.js";

export const loaderFile = "libze_loader.so.1";

export const structureTypes = {
  deviceProperties: 0x3,
  deviceProperties12: 0x20006,
  context: 0xd,
  queue: 0xe,
  list: 0xf,
  eventPool: 0x10,
  event: 0x11,
  deviceMemory: 0x15,
  hostMemory: 0x16,
};

export const UNINITIALIZED = 0x78000001;
export const UNSUPPORTED_FEATURE = 0x78000003;

const statusNames = new Map([
  [1, "ZE_RESULT_NOT_READY"],
  [0x70000001, "ZE_RESULT_ERROR_DEVICE_LOST"],
  [0x70000003, "ZE_RESULT_ERROR_OUT_OF_DEVICE_MEMORY"],
  [UNINITIALIZED, "ZE_RESULT_ERROR_UNINITIALIZED"],
  [UNSUPPORTED_FEATURE, "ZE_RESULT_ERROR_UNSUPPORTED_FEATURE"],
]);

const DeviceProperties = koffi.struct({
  stype: "uint32_t",
  pNext: "void *",
  type: "uint32_t",
  vendorToClockRate: koffi.array("uint32_t", 5),
  maxMemAllocSize: "uint64_t",
  contextsToSlices: koffi.array("uint32_t", 7),
  timerResolution: "uint64_t",
  timestampValidBits: "uint32_t",
  kernelTimestampValidBits: "uint32_t",
  uuid: koffi.array("uint8_t", 16),
  name: koffi.array("uint8_t", 256),
});

/** The descriptors that we use are all a type, a null pNext, and up to eight 32-bit fields. */
export function descriptor(type: keyof typeof structureTypes, ...fields: number[]) {
  const structure = new Uint32Array(12);
  structure.set([structureTypes[type], 0, 0, 0, ...fields]);
  return structure;
}

export class LevelZero extends Library {
  constructor(linkage?: Linkage) {
    super(loaderFile, (status) => statusNames.get(status) ?? `error 0x${(status >>> 0).toString(16)}`, linkage);
  }

  handles(name: "zeDriverGet" | "zeDeviceGet", ...args: Argument[]) {
    const count = new Uint32Array(1);
    this.call(name, ...args, count, null);
    const handles = words(...Array(count[0]).fill(0));
    if (count[0]) this.call(name, ...args, count, handles);
    return [...handles];
  }

  properties(device: bigint, type: "deviceProperties" | "deviceProperties12") {
    const bytes = Buffer.alloc(DeviceProperties.size);
    bytes.writeUInt32LE(structureTypes[type]);
    this.call("zeDeviceGetProperties", device, bytes);
    const fields = koffi.decode(koffi.address(bytes), DeviceProperties);
    return {
      name: cString(fields.name),
      type: Number(fields.type),
      maxAllocationBytes: Number(fields.maxMemAllocSize),
      timerResolution: BigInt(fields.timerResolution),
      kernelValidBits: Number(fields.kernelTimestampValidBits),
      deviceValidBits: Number(fields.timestampValidBits),
    };
  }
}
