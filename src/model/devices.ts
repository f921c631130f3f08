import { ApiCode, DeviceMemoryCode } from "../format/generated/layout.js";
import type { Stored } from "../format/records.js";
import type { DeviceRow } from "./terms.js";
import { backendName } from "./vocabulary.js";
export type Device = Stored<"device"> & { description: DeviceRow };

const unknownDevice: DeviceRow = {
  api: "opencl",
  backend: "HOST",
  name: "unknown device",
  platform: "",
  position: "?",
  computeUnits: null,
  isDiscrete: null,
};

function positionOf(devices: ReadonlyMap<number, Stored<"device">>, id: number): string {
  const steps: number[] = [];
  let device = devices.get(id);
  // A parent is always described first, so its id is lower.
  for (; device && device.parent !== 0 && device.parent < device.id; device = devices.get(device.parent))
    steps.unshift(device.index);
  return device ? [device.platformIndex, device.index, ...steps].join(".") : "?";
}

/** One process's devices, by id. */
export class DeviceTable {
  readonly all = new Map<number, Device>();

  constructor(
    stored: ReadonlyMap<number, Stored<"device">>,
    traits: ReadonlyMap<number, Stored<"deviceTraits">>,
    names: ReadonlyMap<number, string>,
  ) {
    for (const [id, device] of stored) {
      const { computeUnits = 0, memory = DeviceMemoryCode.unknown } = traits.get(id) ?? {};
      const description: DeviceRow = {
        api: device.api === ApiCode.levelZero ? "level-zero" : "opencl",
        backend: backendName(device.backend),
        name: names.get(device.nameId) ?? unknownDevice.name,
        platform: names.get(device.platformNameId) ?? "",
        position: positionOf(stored, id),
        computeUnits: computeUnits || null,
        isDiscrete: memory === DeviceMemoryCode.unknown ? null : memory === DeviceMemoryCode.discrete,
      };
      this.all.set(id, { ...device, description });
    }
  }

  describe(id: number): DeviceRow {
    return this.all.get(id)?.description ?? unknownDevice;
  }
}
