import { functionName } from "./vocabulary.js";

/** The first pattern that matches the function that made an object gives its type. */
const memoryTypes: [RegExp, string][] = [
  [/^clCreateBuffer/, "buffer"],
  [/^clCreateImage|^zeImageCreate$/, "image"],
  [/^clCreatePipe/, "pipe"],
  [/^clSVMAlloc/, "SVM allocation"],
  [/^clDeviceMemAlloc|^zeMemAllocDevice/, "device allocation"],
  [/^clSharedMemAlloc|^zeMemAllocShared/, "shared allocation"],
  [/^clHostMemAlloc|^zeMemAllocHost/, "host allocation"],
  [/^zePhysicalMem/, "physical allocation"],
];

const otherTypes: [RegExp, string][] = [
  [/^zeEventPool/, "event pool"],
  [/^clEnqueue|^clCreate(User)?Event|^zeEvent/, "event"],
  [/^clCreateSubBuffer/, "sub-buffer"],
  [/^zeImageView/, "image view"],
  [/^clCreateFromE?GL/, "graphics object"],
  [/Context/, "context"],
  [/CommandQueue/, "queue"],
  [/CommandBuffer/, "command buffer"],
  [/Graph/, "graph"],
  [/CommandList/, "command list"],
  [/^cl(Create|Clone)Kernel|^zeKernel/, "kernel"],
  [/Program/, "program"],
  [/Module/, "module"],
  [/Sampler/, "sampler"],
  [/Semaphore/, "semaphore"],
  [/Fence/, "fence"],
];

const typeIn = (types: [RegExp, string][], functionId: number): string | undefined =>
  types.find(([pattern]) => pattern.test(functionName(functionId)))?.[1];

export const makesMemory = (functionId: number): boolean => typeIn(memoryTypes, functionId) !== undefined;

/** What a function makes, such as "buffer" or "event". */
export const objectTypeOf = (functionId: number): string =>
  typeIn(memoryTypes, functionId) ?? typeIn(otherTypes, functionId) ?? "other object";
