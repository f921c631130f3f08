import { tracedFunctions } from "../format/generated/functions.js";
import { functionBits } from "../format/generated/layout.js";

/** What a call is for. `wait` and `poll` come from how it was made, and not from the function alone. */
export const Role = { other: 0, startUp: 1, build: 2, allocate: 3, free: 4, launch: 5, wait: 6, poll: 7 } as const;

const patterns: [role: number, names: RegExp][] = [
  [Role.startUp, /^cl(GetPlatformIDs|GetDeviceIDs|CreateContext|CreateCommandQueue)/],
  [
    Role.startUp,
    /^ze(Init|InitDrivers|DriverGet|DeviceGet|ContextCreate(Ex)?|CommandQueueCreate|CommandListCreateImmediate)$/,
  ],
  [
    Role.build,
    /^cl(Build|Compile|Link)Program$|^clCreateProgramWith|^clGetProgramInfo$|^zeModule(Create|DynamicLink)$/,
  ],
  [Role.allocate, /^clCreate(Buffer|Image)|^clSVMAlloc$|MemAllocINTEL$|^zeMemAlloc|^zeImageCreate$/],
  [Role.free, /^cl(ReleaseMemObject|SVMFree|Mem(Blocking)?FreeINTEL)$|^zeMemFree|^zeImageDestroy$/],
  [Role.launch, /^cl(Enqueue|Flush)|^zeCommandList(Immediate)?Append|^zeCommandQueueExecuteCommandLists$/],
];

/** By function id. */
export const roles = Uint8Array.from({ length: 1 << functionBits }, (_, id) => {
  const name = tracedFunctions[id]?.name;
  return (name && patterns.find(([, names]) => names.test(name))?.[0]) || Role.other;
});
