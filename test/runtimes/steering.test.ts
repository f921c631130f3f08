import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import type { Report } from "../../src/report/report.js";
import { background } from "../support/background.js";
import { countsIn } from "../support/counting-tool.js";
import { modelOf } from "../support/model.js";
import { scratchFolder } from "../support/paths.js";
import { callsOf, cli, commandRow, profile, queuescope, reportOf } from "../support/run.js";
import { timedRuntimes } from "../support/runtimes.js";
import { type SteeredApi, steeredLevelZero, steeredOpencl } from "../support/steered.js";

const openclRuntimes = timedRuntimes.filter(({ loaderHasLayers }) => loaderHasLayers);

function steer(api: SteeredApi, words: string, flags: string[] = []) {
  const { program, env, launchEvents } = api.prepare();
  const traced = profile([program, ...words.split(/\s+/)], { env, flags });
  expect(traced.status, traced.stderr).toBe(0);
  return { ...traced, launchEvents: launchEvents(traced.stderr) };
}

const kernelsOf = ({ commands }: Report) =>
  Object.fromEntries(commands.filter(({ kind }) => kind === "kernel").map((row) => [row.name, [row.count, row.timed]]));
const lossesOf = ({ losses }: Report) => Object.fromEntries(losses.map(({ reason, count }) => [reason, count]));
const traceBytes = (folder: string) =>
  readdirSync(folder).reduce((sum, name) => sum + (name.endsWith(".qst") ? statSync(join(folder, name)).size : 0), 0);

describe.each([...openclRuntimes.map(steeredOpencl), steeredLevelZero])("$name", (api) => {
  test("a paused start names its kernels later, and adds no events meanwhile", () => {
    const words = `start create=late 5{ launch=early launch=late } wait resume 10{ launch=late } call wait
      pause 5{ launch=late call } wait`;
    const { report, launchEvents } = steer(api, words, ["--start-paused"]);
    expect([kernelsOf(report), launchEvents, report.losses]).toEqual([{ late: [10, 10] }, 10, []]);
    expect([callsOf(report, api.functions.launch), callsOf(report, api.functions.plain)]).toEqual([10, 1]);
  });

  test("a command enqueued before a pause gets its times during it", () => {
    const { report } = steer(api, "start held=before pause release launch=during wait");
    expect([kernelsOf(report), report.losses]).toEqual([{ before: [1, 1] }, []]);
    expect(report.notes.map(({ message }) => message).join()).not.toMatch(/[1-9] never set/);
  });

  test("the program's own events are timed again after a pause, in which polls leave nothing", () => {
    const { report, folder } = steer(api, "start poll=a pause 3{ poll=b } resume poll=a poll=b");
    expect([kernelsOf(report), report.losses]).toEqual([{ a: [2, 2], b: [1, 1] }, []]);
    const { process, calls } = modelOf(folder);
    const [{ startNs, endNs }] = process.coverage.pauses;
    expect(calls.filter((call) => call.startNs > startNs && call.endNs < endNs)).toEqual([]);
  });

  test("what is built during a pause is timed when it runs later, and only then", () => {
    const { report } = steer(api, "start pause build=inner 2{ replay } resume 3{ replay } pause replay resume replay");
    const rows = report.commands.filter(({ kind }) => kind !== "sync");
    expect([rows.map(({ count, timed }) => [count, timed]), report.losses]).toEqual([[[4, 4]], []]);
  });

  test("a pause does not grow the trace, also under --summary", () => {
    const paused = (turns: number, flags: string[] = []) =>
      steer(api, `start launch=k wait pause ${turns}{ push-numbered mark=m 20{ call } launch=k pop } wait`, flags);
    const [short, long] = [paused(1), paused(4000)];
    expect(traceBytes(long.folder)).toBe(traceBytes(short.folder));
    const { report } = paused(100, ["--summary"]);
    expect([kernelsOf(report), callsOf(report, api.functions.plain)]).toEqual([{ k: [1, 1] }, 0]);
  });

  test("pause and resume from outside are in force when they return, in later processes too", async () => {
    const { program, env } = api.prepare();
    const folder = join(scratchFolder(), "trace");
    const first = "start keep-calling launch=one wait step call launch=two wait step";
    const second = "start launch=three wait step launch=four wait";
    const running = background([cli, "run", "-o", folder, "sh", "-c", `${program} ${first}; ${program} ${second}`], {
      env,
    });
    for (const command of ["pause", undefined, "resume"]) {
      expect(await running.nextLine()).toBe("ready");
      if (command) expect(queuescope([command, folder]).status).toBe(0);
      running.stdin.write("\n");
    }
    expect((await running.ended).status).toBe(0);
    const report = reportOf(folder);
    expect([kernelsOf(report), report.losses]).toEqual([{ one: [1, 1], four: [1, 1] }, []]);
    const late = queuescope(["pause", folder]);
    expect([late.status, late.stderr]).toEqual([1, expect.stringMatching(/^queuescope: nothing is running in .*\n$/)]);
  });

  test("filtered kernels are counted, and get no event", () => {
    const mangled = "_ZN4blas4gemmILi16EEEvPfS1_";
    const words = `start 3{ launch=fill_a launch=fill_b launch=copy launch=${mangled} launch=_Z5gemm2Pf } poll=copy wait`;
    const flags = ["--include-kernels", "fill_*,gemm", "--include-kernels", "typo", "--exclude-kernels", "*_[b-z]"];
    const { report, launchEvents } = steer(api, words, flags);
    const counts = { fill_a: [3, 3], fill_b: [3, 0], copy: [4, 0], [mangled]: [3, 3], _Z5gemm2Pf: [3, 0] };
    // The seventh event is the program's own.
    expect([kernelsOf(report), launchEvents, lossesOf(report)]).toEqual([counts, 7, { "filtered-kernels": 10 }]);
  });

  test("--api-only adds no event, and leaves queues and pools as the program made them", () => {
    const words = "start 3{ launch=k } wait build=k replay";
    const [full, bare] = [steer(api, words), steer(api, `${words} poll=k`, ["--api-only"])];
    expect([bare.report.commands, callsOf(bare.report, api.functions.launch) >= 4]).toEqual([[], true]);
    if (api === steeredLevelZero) {
      expect([full.launchEvents, bare.launchEvents]).toEqual([4, 0]);
    } else {
      expect(countsIn(full.stderr)).toEqual({ profilingQueues: 1, launchEvents: 3, markers: 1 });
      expect(countsIn(bare.stderr)).toEqual({ profilingQueues: 0, launchEvents: 1, markers: 0 });
    }
  });
});

test("a kernel filtered out of a Level Zero list is left out of every execution", () => {
  const { report, launchEvents } = steer(steeredLevelZero, "start build=k 3{ replay }", ["--exclude-kernels", "k"]);
  expect([commandRow(report, "k").count, launchEvents, lossesOf(report)]).toEqual([3, 0, { "filtered-kernels": 3 }]);
});
