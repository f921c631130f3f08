import { expect, test } from "vitest";
import { FoldedStacks } from "./folded.js";

test("no name can add a frame, a line, a weight or a terminal control, and equal stacks are summed", () => {
  const site = { function: "a;b\n\x1b[2J", file: "/src/x;y.c", line: 7, module: "/bin/app", offset: "0x10" };
  const frames = [{ ...site, function: null }, site];
  const stack = { program: "# app", isWhole: false, frames, site, apiFunction: "clEnqueueCommandBufferKHR", ns: 20 };
  const folded = new FoldedStacks();
  for (let turn = 0; turn < 2; turn++) folded.add({ ...stack, command: "command buffer 1" });
  expect(folded.lines()).toEqual([
    "_ app;[outer frames missing];app+0x10;a:b\\x0a\\x1b[2J;clEnqueueCommandBufferKHR (x:y.c:7);command buffer_1 40\n",
  ]);
});
