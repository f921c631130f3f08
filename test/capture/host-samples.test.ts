// run --cpu, with the system's perf.
import { existsSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { openTrace } from "../../src/model/run/trace.js";
import { summarize } from "../../src/report/summarize.js";
import { buildIndex } from "../../src/viewer/indexing/build-index.js";
import { root, scratchFolder } from "../support/paths.js";
import { cli, profile, queuescope, run } from "../support/run.js";
import { pocl } from "../support/runtimes.js";
import { markedLine, stacksProgram, stacksSource } from "../support/stacks.js";

const sampled = (command: string[]) => profile(command, { env: pocl.env, flags: ["--cpu"] });

test("host functions of 300 and 100 ms are in the report, the flame graph and the viewer", () => {
  const result = sampled(["sh", "-c", '"$0" 5; true', stacksProgram("host-work.c")]);
  const { hostFunctions, hostIdle } = result.report;
  for (const [at, [name, ns]] of Object.entries({ prepare: 300e6, verify: 100e6 }).entries()) {
    const place = { function: name, file: stacksSource("host-work.c"), line: markedLine("host-work.c", name) };
    expect(hostFunctions[at]).toMatchObject(place);
    expect(Math.abs(hostFunctions[at].idleNs / ns - 1)).toBeLessThan(0.15);
  }
  expect(hostIdle.blockedNs).toBeGreaterThan(0.85 * 200e6);
  expect(result.stderr).toMatch(/Host code while the device idled.*\n.*\n +prepare +host-work.c:\d+ +≈/);
  expect(result.report.findings.find(({ id }) => id === "device-idle").message).toMatch(/prepare \(.*\) and verify \(/);

  const folded = queuescope(["export", result.folder, "--format", "folded"]).stdout;
  const ns = [...folded.matchAll(/^host-work;.*;main;prepare[; ].*?(\d+)$/gm)].reduce((sum, [, n]) => sum + +n, 0);
  expect(Math.abs(ns / 300e6 - 1)).toBeLessThan(0.15);

  const { index } = buildIndex(openTrace([result.folder]), () => {});
  const [thread, samples] = index.contents.processes[0].tracks.filter(({ kind }) => /thread|samples/.test(kind));
  expect([thread.subtitle, samples.kind]).toEqual(["main", "samples"]);
  expect(index.lanes[samples.lanes[0]].count).toBeGreaterThan(170);
  const sites = Object.values(index.processes[0].stacks).map(({ frames }) => frames.find((one) => one.isCallSite));
  expect(sites).toContainEqual(expect.objectContaining({ function: "verify" }));
});

test("none of perf's own files is left, and a damaged file of samples is a loss", () => {
  const result = sampled([stacksProgram("host-work.c"), "1"]);
  const names = readdirSync(result.folder);
  expect(names.filter((name) => !/\.(qst|run|claim|owner|control|samples)$/.test(name))).toEqual([]);
  for (const text of ["{", "null", '{"version":1,"periodNs":0}']) {
    writeFileSync(
      join(
        result.folder,
        names.find((name) => name.endsWith(".samples")),
      ),
      text,
    );
    expect(summarize([result.folder])).toMatchObject({ hostIdle: null, losses: [{ reason: "unreadable-file" }] });
  }
});

test("the first screen names OpenCV's fallback to the processor, for a user without privileges", () => {
  const unprivileged = process.getuid() === 0 ? ["setpriv", "--bounding-set=-all", "--inh-caps=-all"] : [];
  const command = [...unprivileged, cli, "--cpu", "/usr/bin/python3", join(root, "test/programs/opencv-fallback.py")];
  const { stderr } = run(command, { env: { ...pocl.env, OPENCV_OPENCL_DEVICE: ":CPU:" }, cwd: scratchFolder() });
  expect(stderr).toMatch(/Host code while the device idled.*\n.*\n +cv::medianBlur /);
});

test("the program has the status, descriptors, signals, children and parent of a plain run", () => {
  const script =
    "ls /proc/$$/fd; grep -E '^(Sig[BIC]|Tracer)' /proc/self/status; cat /proc/$PPID/comm; env | cut -d= -f1 | sort; " +
    "read children </proc/$PPID/task/$PPID/children; [ $children = $$ ] && exit 7";
  const [plain, withCpu] = [[], ["--cpu"]].map((flags) =>
    queuescope(["run", ...flags, "sh", "-c", script], { cwd: scratchFolder() }),
  );
  expect([withCpu.status, withCpu.stdout]).toEqual([7, plain.stdout]);
});

test.each([
  [null, "apt install linux-perf"],
  ["Access to performance monitoring is limited. Consider adjusting /proc/sys/kernel/perf_event_paranoid", "sysctl"],
])("a perf that is missing or says %j keeps the program from starting", (refusal, remedy) => {
  const [PATH, cwd] = [scratchFolder(), scratchFolder()];
  if (refusal) writeFileSync(join(PATH, "perf"), `#!/bin/sh\necho '${refusal}' >&2; exit 255`, { mode: 0o755 });
  const command = [process.execPath, cli, "run", "--cpu", "/bin/sh", "-c", ">started"];
  const { status, stderr } = run(command, { env: { PATH }, cwd });
  expect([status > 0, existsSync(join(cwd, "started")), readdirSync(cwd)]).toEqual([true, false, []]);
  expect(stderr).toContain(remedy);
});
