// Arm's counter takes steps that are longer than a short call. The emulator's are a whole microsecond.
import { expect, test } from "vitest";
import { compile } from "../support/compile.js";
import { pairs, traced } from "../support/limits.js";
import { modelOf } from "../support/model.js";
import { run } from "../support/run.js";

test.each([19.2e6, 24e6, 54e6, 1e9].flatMap((hz) => [10, 30, 100].map((ns) => [hz, ns])))(
  "at %d Hz, calls of %d ns keep their order and their mean, in ticks of the usual length",
  (hz, callNs) => {
    const { stdout } = run([compile("test/programs/coarse-counter.c"), String(hz), String(callNs)]);
    const [ticksPerNs, meanNs, leastGapNs] = stdout.split(" ").map(Number);
    expect(ticksPerNs).toBeGreaterThan(2);
    expect(ticksPerNs).toBeLessThan(4.3);
    expect(Math.abs(meanNs - callNs)).toBeLessThan(1.5);
    expect(leastGapNs).toBeGreaterThan(0.9);
  },
);

test.each([{}, { summary: true }])("short calls sum to what another clock saw, with %j", async (options) => {
  const source = "test/programs/short-calls.c";
  const loader = compile(source, { name: "libshort.so", flags: ["-DLOADER", "-shared", "-fPIC"] });
  const { report, lines, folder } = await traced([compile(source, { flags: [loader] })], options);
  const [[insideNs, outsideNs]] = pairs(lines);
  const [{ calls, totalNs }] = report.functions;
  // Each call errs by less than a step, either way.
  const chanceNs = 3000 * Math.sqrt(calls);
  expect([calls, report.losses]).toEqual([40_000, []]);
  expect(totalNs).toBeGreaterThan(insideNs - chanceNs);
  expect(totalNs).toBeLessThan(outsideNs + chanceNs);
  if (options.summary) return;
  expect(report.ranges).toMatchObject([{ count: 20_000, calls: 20_000 }]);
  const { process, calls: each } = modelOf(folder);
  expect(each.filter(({ startNs }, at) => startNs <= each[at - 1]?.startNs)).toEqual([]);
  expect(process.header.nsPerTick).toBeLessThan(0.5);
});
