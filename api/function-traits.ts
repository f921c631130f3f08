// What each traced function is for. The reader and the capture library go by these, and never by a function's name.
import { constants } from "./trace-layout.js";

interface Described {
  id: number;
  name: string;
  command?: string;
  blocks?: string;
  waits?: true;
  polls?: true;
}

const list = (names: string): string[] => names.trim().split(/\s+/);

/** What a function makes, as leaks and memory are grouped. */
const madeBy = {
  buffer: list("clCreateBuffer clCreateBufferWithProperties clCreateBufferWithPropertiesINTEL"),
  image: list("clCreateImage clCreateImage2D clCreateImage3D clCreateImageWithProperties zeImageCreate"),
  pipe: list("clCreatePipe"),
  "SVM allocation": list("clSVMAlloc clSVMAllocARM"),
  "imported buffer": list("clImportMemoryARM"),
  "device allocation": list("clDeviceMemAllocINTEL zeMemAllocDevice"),
  "shared allocation": list("clSharedMemAllocINTEL zeMemAllocShared"),
  "host allocation": list("clHostMemAllocINTEL zeMemAllocHost"),
  "physical allocation": list("zePhysicalMemCreate"),
  "sub-buffer": list("clCreateSubBuffer"),
  "image view": list("zeImageViewCreateExt zeImageViewCreateExp"),
  "graphics object": list(`clCreateFromGLBuffer clCreateFromGLTexture clCreateFromGLTexture2D clCreateFromGLTexture3D
    clCreateFromGLRenderbuffer clCreateFromEGLImageKHR`),
  event: list(`clCreateUserEvent clCreateEventFromGLsyncKHR clCreateEventFromEGLSyncKHR zeEventCreate
    zeEventCounterBasedCreate zeEventCounterBasedOpenIpcHandle zexCounterBasedEventCreate2`),
  "event pool": list("zeEventPoolCreate zeEventPoolOpenIpcHandle"),
  context: list("clCreateContext clCreateContextFromType zeContextCreate zeContextCreateEx"),
  queue: list(
    "clCreateCommandQueue clCreateCommandQueueWithProperties clCreateCommandQueueWithPropertiesKHR zeCommandQueueCreate",
  ),
  "command buffer": list("clCreateCommandBufferKHR"),
  "command list": list("zeCommandListCreate zeCommandListCreateImmediate zeCommandListCreateCloneExp"),
  graph: list(`zeGraphCreateExt zeCommandListEndGraphCaptureExt zeGraphInstantiateExt zeGraphCreateExp
    zeCommandListEndGraphCaptureExp zeCommandListInstantiateGraphExp`),
  kernel: list("clCreateKernel clCreateKernelsInProgram clCloneKernel zeKernelCreate"),
  program: list(`clCreateProgramWithSource clCreateProgramWithBinary clCreateProgramWithBuiltInKernels
    clCreateProgramWithIL clCreateProgramWithILKHR clLinkProgram`),
  module: list("zeModuleCreate"),
  sampler: list("clCreateSampler clCreateSamplerWithProperties zeSamplerCreate"),
  semaphore: list("clCreateSemaphoreWithPropertiesKHR"),
  fence: list("zeFenceCreate"),
};

/** These have a `command` too, but only add it to a command buffer. */
const recording = list(`clCommandNDRangeKernelKHR clCommandBarrierWithWaitListKHR clCommandCopyBufferKHR
  clCommandCopyBufferRectKHR clCommandCopyBufferToImageKHR clCommandCopyImageKHR clCommandCopyImageToBufferKHR
  clCommandFillBufferKHR clCommandFillImageKHR clCommandSVMMemcpyKHR clCommandSVMMemFillKHR`);

/** These hand the device something, but have no `command` of their own. */
const submitting = list(`zeCommandQueueExecuteCommandLists zeCommandListImmediateAppendCommandListsExp
  zeCommandListImmediateAppendCommandListsWithParameters zeCommandListAppendWriteGlobalTimestamp
  zeCommandListAppendMemoryPrefetch zeCommandListAppendMemAdvise zeCommandListAppendSignalEvent
  zeCommandListAppendWaitOnEvents zeCommandListAppendEventReset zeCommandListAppendQueryKernelTimestamps
  zeCommandListAppendSignalExternalSemaphoreExt zeCommandListAppendWaitExternalSemaphoreExt
  zeCommandListAppendSignalEventWithParameters zeCommandListAppendWaitOnEventsWithParameters`);

const compiling = list("clBuildProgram clCompileProgram clLinkProgram zeModuleCreate");
const building = [...madeBy.program, ...compiling, "zeModuleDynamicLink"];
const freeingByAddress = list("clSVMFree clSVMFreeARM clMemFreeINTEL clMemBlockingFreeINTEL zeMemFree zeMemFreeExt");
const { buffer, image, pipe } = madeBy;
const allocating = [
  ...buffer,
  ...image,
  ...madeBy["imported buffer"],
  ...(["SVM", "device", "shared", "host"] as const).flatMap((kind) => madeBy[`${kind} allocation`]),
];
const makingMemory = [...allocating, ...pipe, ...madeBy["physical allocation"]];

const named = new Set([...Object.values(madeBy).flat(), ...recording, ...submitting]);

function among(...lists: (string | string[])[]): (traced: Described) => boolean {
  const names = lists.flatMap((names) => (typeof names === "string" ? list(names) : names));
  for (const name of names) named.add(name);
  return ({ name }) => names.includes(name);
}

const enqueues = ({ name, command }: Described): boolean =>
  command ? !recording.includes(name) : submitting.includes(name);
const anyOf =
  (...tests: ((traced: Described) => unknown)[]) =>
  (traced: Described) =>
    tests.some((test) => test(traced));
const wait = anyOf(among("clFinish clWaitForEvents"), ({ waits }) => waits);
const poll = anyOf(among("clGetEventInfo"), ({ polls }) => polls);

const traits = {
  startUp: among(
    "clGetPlatformIDs clGetDeviceIDs zeInit zeInitDrivers zeDriverGet zeDeviceGet zeCommandListCreateImmediate",
    madeBy.context,
    madeBy.queue,
  ),
  // Some drivers compile only when they are asked for the binary.
  build: among(building, "clGetProgramInfo"),
  allocate: among(allocating),
  free: among(freeingByAddress, "clReleaseMemObject zeImageDestroy"),
  launch: anyOf(enqueues, among("clFlush")),
  wait,
  poll,
  marker: among("clEnqueueMarker clEnqueueMarkerWithWaitList"),
  barrier: among(
    "clEnqueueBarrier clEnqueueBarrierWithWaitList zeCommandListAppendBarrier zeCommandListAppendMemoryRangesBarrier",
  ),
  // It may copy host memory into what it makes, which is a transfer without an event.
  copiesAtCreation: among([...buffer, ...image].filter((name) => name.startsWith("cl"))),
  makesMemory: among(makingMemory),
  // The caller chooses whether it blocks.
  mayBlock: ({ blocks, command }: Described) => blocks === "blocking" && command !== "other",
  // If it fails, the program goes on without work that it asked for.
  givesWork: anyOf(enqueues, among(compiling)),
  // Both specifications name their queries so. A refusal is an answer to them.
  query: ({ name }: Described) => /^clGet|^ze(Init|\w+(Get|Query))/.test(name),
  // Its calls get a stack under --stacks, as does any call that fails. A poll's lets a finding name the loop.
  stack: anyOf(enqueues, wait, poll, among(building, makingMemory, freeingByAddress, "clFinalizeCommandBufferKHR")),
};

export const traitNames = Object.keys(traits);

export const traitsOf = (traced: Described): string[] =>
  Object.entries(traits).flatMap(([trait, has]) => (has(traced) ? trait : []));

/** An OpenCL function that enqueues makes an event. */
export const objectMadeBy = (traced: Described): string | undefined =>
  Object.entries(madeBy).find(([, names]) => names.includes(traced.name))?.[0] ??
  (traced.id < constants.firstLevelZeroFunction && enqueues(traced) ? "event" : undefined);

export function stackFunctionsInC(functions: Described[]): string {
  const unknown = [...named].filter((name) => !functions.some((traced) => traced.name === name));
  if (unknown.length > 0) throw new Error(`traits name functions that are not traced: ${unknown.join(", ")}`);
  return [
    "#pragma once\n#include <stdbool.h>\n",
    `static const bool function_takes_stack[${1 << constants.functionBits}] = {`,
    ...functions.filter(traits.stack).map(({ id, name }) => `  [${id}] = true, // ${name}`),
    "};\n",
  ].join("\n");
}
