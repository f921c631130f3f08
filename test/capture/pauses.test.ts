// Pauses outside the lives of a script's processes, and inside ranges.
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { switchRecording } from "../../src/capture/control-file.js";
import type { RecordOptions } from "../../src/capture/record.js";
import { withTraceFile } from "../../src/format/trace-file.js";
import { openTrace } from "../../src/model/run/trace.js";
import { TraceEvents } from "../../src/read/events.js";
import type { Report } from "../../src/report/report.js";
import { summarize } from "../../src/report/summarize.js";
import { background } from "../support/background.js";
import { traced } from "../support/limits.js";
import { entriesOf } from "../support/log.js";
import { scratchFolder } from "../support/paths.js";
import { cli } from "../support/run.js";
import { steeredLevelZero } from "../support/steered.js";

/** In a script, `$0` is the program of test/programs/steered. */
const shell = (script: string) => ["sh", "-c", script, steeredLevelZero.prepare().program];
const runScript = (script: string, options: RecordOptions = {}) =>
  traced(shell(script), { ...options, env: steeredLevelZero.prepare().env });

function startScript(script: string, flags: string[] = []) {
  const folder = join(scratchFolder(), "trace");
  return { folder, ...background([cli, "run", "-o", folder, ...flags, ...shell(script)]) };
}

const originsOf = (folder: string) => openTrace([folder]).processes.map(({ originNs }) => originNs);
const pausedOutside = ({ breakdown, processes }: Report) =>
  processes.reduce((leftNs, { pausedNs }) => leftNs - pausedNs, breakdown?.pausedNs ?? 0);
/** Both sides come from one trace, and differ by the clocks' error. A wrong rule is off by 300 ms. */
const about = (ns: number) => expect.closeTo(ns, -8);

describe("time with no traced process", () => {
  test("is not paused by --start-paused once the program has resumed", async () => {
    const { folder, report } = await runScript("sleep 0.3; $0 resume; sleep 0.3; $0 resume", { startPaused: true });
    expect(pausedOutside(report)).toEqual(about(originsOf(folder)[0]));
  });

  test("is paused by --start-paused while the program stays so", async () => {
    const { report } = await runScript("$0 mark; sleep 0.3; $0 mark; sleep 0.3", { startPaused: true });
    expect(report.breakdown?.pausedNs).toEqual(about(report.wallNs));
  });

  test("is not paused by what a process asked for itself", async () => {
    const { report } = await runScript("$0 pause; sleep 0.3; $0 mark pause; sleep 0.3");
    expect([report.processes.map(({ pauses }) => pauses), pausedOutside(report)]).toEqual([[1, 1], about(0)]);
  });

  test("is paused until --delay ends, and again from the end of --duration", async () => {
    const { folder, report } = await runScript("$0 mark; sleep 0.9; $0 mark", { delayNs: 300e6 });
    expect(report.breakdown?.pausedNs).toEqual(about(originsOf(folder)[0] + 300e6));
    for (const script of ["$0 mark; sleep 0.9; $0 mark", "$0 mark; sleep 0.9"]) {
      const { report } = await runScript(script, { delayNs: 300e6, durationNs: 300e6 });
      expect(report.breakdown?.pausedNs).toEqual(about(report.wallNs - 300e6));
      expect(Object.values(report.breakdown ?? {}).reduce((sum, ns) => sum + ns)).toBe(report.wallNs);
    }
  });

  test.each([[[]], [["--start-paused"]]])("follows the pause and resume commands, with %j", async (flags) => {
    const running = startScript("$0 mark; echo ready; read go; $0 mark", flags);
    const { folder } = running;
    expect(await running.nextLine()).toBe("ready");
    for (const toPause of [false, true, false, true]) {
      await switchRecording(folder, toPause);
      await setTimeout(150);
    }
    running.stdin.write("\n");
    await running.ended;
    const report = summarize([folder]);
    const [, resumed, paused, resumedAgain, pausedAgain] = new BigUint64Array(
      new Uint8Array(readFileSync(join(folder, "run.control"))).buffer,
    );
    const [first] = openTrace([folder]).processes;
    const startWallNs = withTraceFile(first.path, (_, header) => header.originWallNs) - BigInt(first.originNs);
    const recordedNs = Number(paused - (flags.length > 0 ? resumed : startWallNs) + pausedAgain - resumedAgain);
    expect(report.breakdown?.pausedNs).toEqual(about(report.wallNs - recordedNs));
  });

  test("is not paused between two merged runs, nor where the control file is lost or spoilt", async () => {
    const first = await runScript("$0 mark", { startPaused: true });
    await setTimeout(300);
    const second = await runScript("$0 mark", { startPaused: true });
    const merged = summarize([first.folder, second.folder]);
    expect(merged.breakdown?.hostNs).toBeGreaterThan(290e6);

    const control = join(first.folder, "run.control");
    writeFileSync(control, Buffer.alloc(65_560, 0xfd));
    expect(summarize([first.folder]).breakdown?.pausedNs).toBeLessThanOrEqual(first.report.wallNs);
    rmSync(control);
    expect(pausedOutside(summarize([first.folder]))).toEqual(expect.closeTo(0, -3));
  });
});

test("the log gives a range's paused time, which the report leaves out", async () => {
  const { folder, report } = await runScript(
    "$0 start push=before pop push=all pause call-for=20 push=late call-for=20 resume call pop pause call-for=20 pop",
  );
  const pops = entriesOf(folder).filter(({ type }) => type === "pop");
  expect(pops.map(({ name, pausedNs }) => [name, pausedNs > 19e6])).toEqual([
    ["before", false],
    ["late", true],
    ["all", true],
  ]);
  for (const { name, durationNs, pausedNs } of pops) {
    expect(durationNs - pausedNs).toBeCloseTo(
      Number(report.ranges.find(({ path }) => path.at(-1) === name)?.wallNs),
      -1,
    );
  }
});

test("a running process's open range lasts until now, however often it is loaded", async () => {
  const running = startScript("$0 mark; $0 push=open step");
  expect(await running.nextLine()).toBe("ready");
  await setTimeout(100);
  const events = new TraceEvents([running.folder], {});
  const [ended, alive] = events.processes;
  const ends = [alive, ended, alive].flatMap((one) => events.load(one).process.ranges.all.map(({ endNs }) => endNs));
  expect(ends).toEqual([alive.livedNs, alive.livedNs]);
});
