import { expect, test } from "vitest";
import { scratchFolder } from "../../test/support/paths.js";
import { TraceBuilder, us } from "../../test/support/trace-builder.js";
import { summarize } from "../report/summarize.js";

test("a trace that does not fit the memory gets its tables, and says what it lacks", () => {
  const trace = new TraceBuilder();
  for (let step = 0; step < 10_000; step++) {
    trace.kernel(`kernel${step % 3}`, (1 + (step % 7)) * us, { isFiltered: step % 1000 === 0 });
    if (step % 10 === 9) trace.read(64, 2 * us, { blocking: true });
  }
  const folder = trace.finish().save(scratchFolder());
  const [whole, summed] = [summarize([folder]), summarize([folder], { mostBytes: 300_000 })];
  expect(summed.commands).toEqual(whole.commands.map((row) => ({ ...row, p50Ns: null, p99Ns: null })));
  expect(summed).toMatchObject({
    wallNs: whole.wallNs,
    functions: whole.functions,
    transfers: whole.transfers,
    breakdown: null,
  });
  expect(summed.losses.map(({ reason, count }) => [reason, count])).toEqual([
    ["filtered-kernels", 10],
    ["too-large", 1],
  ]);
  expect(() => summarize([folder], { mostBytes: 300_000, steady: true })).toThrow(/too large for the memory/);
});
