// Which functions get a call stack under --stacks. A call that fails gets one too.
import { constants } from "./trace-layout.js";

/** Polls get one only so that a finding can name the loop: most of them are folded into totals. */
const kinds = {
  enqueue: /^clEnqueue|^zeCommandList(Immediate)?Append|^zeCommandQueueExecute/,
  wait: /^cl(Finish|WaitForEvents)$|^ze\w+Synchronize$/,
  build: /^cl(CreateProgram|(Build|Compile|Link)Program|FinalizeCommandBuffer)|^zeModule(Create|DynamicLink)$/,
  allocation:
    /^clCreate(Buffer|Image|Pipe)|^cl(SVM|\w*Mem\w*)(Alloc|Free)(INTEL)?$|^ze(MemAlloc|MemFree|(Image|PhysicalMem)Create)/,
  poll: /^clGetEventInfo$|^ze\w+QueryStatus$/,
};

export const stackKinds = Object.keys(kinds);

export const stackKindOf = (name: string): string | undefined =>
  Object.entries(kinds).find(([, pattern]) => pattern.test(name))?.[0];

export function stackFunctionsInC(functions: { id: number; name: string }[]): string {
  return [
    "#pragma once\n#include <stdbool.h>\n",
    `static const bool function_takes_stack[${1 << constants.functionBits}] = {`,
    ...functions.filter(({ name }) => stackKindOf(name)).map(({ id, name }) => `  [${id}] = true, // ${name}`),
    "};\n",
  ].join("\n");
}
