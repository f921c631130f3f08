// The benchmark `planted` runs the same programs on the scripted driver. Here their times do not depend on the machine.
import { expect, test } from "vitest";
import { scratchFolder } from "../../../test/support/paths.js";
import { plantedCauses, plantedProgram } from "../../../test/support/planted-programs.js";
import { TraceBuilder, us } from "../../../test/support/trace-builder.js";
import { summarize } from "../summarize.js";

function reportOf(seed: number, isFixed: boolean) {
  const { cause, steps } = plantedProgram(seed, isFixed);
  const trace = new TraceBuilder().call("clGetPlatformIDs", 100 * us);
  for (const [verb, amount, queue] of steps) {
    if (verb === "host") trace.host(amount * us);
    else if (verb === "finish") trace.finish(queue);
    else if (verb === "kernel" || verb === "aside") trace.kernel(verb, amount * us, { queue });
    else
      trace[verb === "blocking-read" ? "read" : "write"](amount, us + Math.floor(amount / 10), {
        queue,
        blocking: verb !== "write",
      });
  }
  const { wallNs, findings } = summarize([trace.save(scratchFolder())]);
  return { cause, wallNs, findings };
}

test("nine in ten estimates are within 15% of the true saving, and the fixed twins get no advice", () => {
  const results = Array.from({ length: plantedCauses.length * 2 }, (_, seed) => {
    const [slow, fixed] = [reportOf(seed, false), reportOf(seed, true)];
    const estimateNs = slow.findings.find(({ id }) => id === slow.cause)?.costNs ?? 0;
    // What is left of a healthy program is its kernels.
    const left = fixed.findings.map(({ id }) => id).filter((id) => id !== "kernel-bound");
    return { seed, cause: slow.cause, error: estimateNs / (slow.wallNs - fixed.wallNs) - 1, left };
  });
  expect(results.filter(({ left }) => left.length > 0)).toEqual([]);
  const misses = results.filter(({ error }) => !(Math.abs(error) <= 0.15));
  expect(misses.length, JSON.stringify(misses)).toBeLessThanOrEqual(results.length / 10);
});
