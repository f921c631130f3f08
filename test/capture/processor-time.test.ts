// A busy machine only adds to blocked time and to waits, so nothing here bounds those from above.
import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { openclProgram } from "../support/compile.js";
import { modelOf } from "../support/model.js";
import { profile, queuescope } from "../support/run.js";
import { scriptedOpencl } from "../support/scripted-opencl.js";

const ms = 1e6;
const hostWork = (steps: string[], before: string[] = []) =>
  profile([...before, openclProgram("host-work"), ...steps], { env: scriptedOpencl().env });

test("host code is split into running and blocked, even in a program that may open no file", () => {
  const { status, report } = hostWork(["sandbox", "sleep", "compute", "thread"]);
  expect(status).toBe(0);
  expect(Number(report.hostCode?.runningNs) / ms).toBeCloseTo(300, -2);
  expect(report.hostCode?.blockedNs).toBeGreaterThan(595 * ms);
  // The thread that has ended counts.
  expect(Number(report.processes[0].processorNs) / ms).toBeCloseTo(620, -2);
});

test("sleeps between polls are blocked time, and the polls are still folded", () => {
  const { report, folder } = hostWork(["poll"]);
  expect(report.hostCode?.runningNs).toBeLessThan(100 * ms);
  expect(report.hostCode?.blockedNs).toBeGreaterThan(280 * ms);
  expect([...modelOf(folder).process.host.pollCounts.values()]).toEqual([84]);
});

test("a killed process has its processor time", () => {
  const [{ end, processorNs }] = hostWork(["thread", "sleep", "kill"]).report.processes;
  expect([end.signal, Number(processorNs) / ms]).toEqual(["SIGKILL", expect.closeTo(320, -2)]);
});

test("a program that shares its processor with another is reported as starved", () => {
  const first = /Cpus_allowed_list:\s*(\d+)/.exec(readFileSync("/proc/self/status", "utf8"))?.[1] ?? "0";
  const hog = spawn("taskset", ["-c", first, "sh", "-c", "while :; do :; done"], { stdio: "ignore" });
  onTestFinished(() => void hog.kill("SIGKILL"));
  const { folder, report } = hostWork(["thread", "thread", "thread", "kill"], ["taskset", "-c", first]);
  hog.kill("SIGKILL");
  expect(report.processes[0].waitingNs).toBeGreaterThan(200 * ms);
  const env = { QUEUESCOPE_IGNORE_LOAD: undefined };
  const text = queuescope(["report", folder], { env }).stdout;
  expect(text).toMatch(/other programs held the processors.*Where the time went/s);
  expect(queuescope(["diff", folder, folder], { env }).stdout).toMatch(/runs\s+are\s+disturbed/);
});
