import { expect, test } from "vitest";
import { scratchFolder } from "../../../test/support/paths.js";
import { ms, TraceBuilder, us } from "../../../test/support/trace-builder.js";
import { summarize } from "../../report/summarize.js";
import { loadProcess } from "../process.js";
import { openTrace } from "../run/trace.js";
import { describeCommand } from "./details.js";
import { untimedStretches } from "./untimed-stretches.js";

type Draw = () => { draw?: "drawn" | "passed-over" };
type Story = (trace: TraceBuilder, draw: Draw, turn: number) => void;

/** The first commands are timed for certain, and after them one in `oneIn`. */
function folderOf(story: Story, turns: number, oneIn: number) {
  const trace = new TraceBuilder(oneIn > 1 ? { sample: oneIn } : {});
  let commands = 0;
  const draw: Draw = () =>
    oneIn === 1 || ++commands <= 100 ? {} : { draw: commands % oneIn ? "passed-over" : "drawn" };
  for (let turn = 0; turn < turns; turn++) story(trace, draw, turn);
  return trace.finish().save(scratchFolder());
}

const stories: Record<string, Story> = {
  "sync-per-launch"(trace, draw) {
    trace.kernel("k", 20 * us, draw());
    trace.finish();
  },
  "launch-bound"(trace, draw, turn) {
    trace.kernel("k", us, draw());
    if (turn % 500 === 499) trace.finish();
  },
  "small-transfers": (trace, draw) => void trace.write(64, us, { blocking: true, ...draw() }),
  "kernel-bound"(trace, draw, turn) {
    trace.kernel("varied", (60 + ((turn * 37) % 80)) * us, draw());
    trace.kernel("steady", 30 * us, draw());
    if (turn % 50 === 49) trace.finish();
  },
  "device-idle"(trace, draw, turn) {
    const first = trace.kernel("first", 40 * us, draw());
    trace.kernel("second", 40 * us, { queue: 1, after: [first], ...draw() });
    if (turn % 10 === 9) trace.finish().host(3 * ms);
  },
};

test.each(Object.keys(stories))("a thinned run of %s has the answers of the full one", (id) => {
  const [full, thinned] = [1, 23].map((oneIn) => summarize([folderOf(stories[id], 4000, oneIn)]));
  for (const [part, ns] of Object.entries(full.breakdown ?? { missing: Number.NaN }))
    expect(Math.abs(thinned.breakdown[part] - ns) / full.wallNs, part).toBeLessThan(0.02);
  expect(thinned.deviceUsage[0].utilisation).toBeCloseTo(full.deviceUsage[0].utilisation, 1);
  expect(thinned.criticalPath?.steps[0].name).toBe(full.criticalPath?.steps[0].name);
  expect([full.findings[0].id, thinned.findings[0].id]).toEqual([id, id]);
  expect(Math.abs(thinned.findings[0].costNs / full.findings[0].costNs - 1)).toBeLessThan(0.05);
});

test("an inferred place is in a stretch, and never among a command's own times", () => {
  const process = loadProcess(openTrace([folderOf(stories["sync-per-launch"], 200, 50)]).processes[0]);
  const stretches = [...untimedStretches(process)];
  expect(stretches.map(({ names }) => names)).toEqual([[["k", 49]], [["k", 49]]]);
  const { times, rows } = process;
  expect([stretches[0].startNs > times.endNs.at(rows[99]), stretches[0].endNs < times.startNs.at(rows[149])]).toEqual([
    true,
    true,
  ]);
  expect(describeCommand(process, rows[120])).toMatchObject({ outcome: "untimed", startNs: null, durationNs: null });
});

test("a long launch that the draw missed is not passed off as latency", () => {
  const story: Story = (trace, draw, turn) => {
    trace.kernel("k", turn === 150 ? 500 * ms : 20 * us, draw());
    trace.finish();
  };
  const { breakdown, findings, notes } = summarize([folderOf(story, 1000, 20)]);
  expect([breakdown, findings]).toEqual([null, []]);
  expect(notes.find(({ id }) => id === "no-breakdown")?.message).toContain("--sample 1");
});
