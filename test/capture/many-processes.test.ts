import { readdirSync, readFileSync, statSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { slotCount } from "../../src/format/generated/layout.js";
import { scanRecords, withTraceFile } from "../../src/format/trace-file.js";
import { summarize } from "../../src/report/summarize.js";
import { limitsProgram, lossesOf, pairs, traceBytes, traced, traceFiles } from "../support/limits.js";
import { modelOf } from "../support/model.js";
import { root } from "../support/paths.js";
import { callsOf, commandRow, reportOf } from "../support/run.js";
import { pocl } from "../support/runtimes.js";

const program = limitsProgram();
const { env } = pocl;

/** Sums what comes under the same key, as the system may give two short threads one id. */
function sumByKey(entries: [number, number][]) {
  const sums = new Map<number, number>();
  for (const [key, value] of entries) sums.set(key, (sums.get(key) ?? 0) + value);
  return sums;
}

describe("threads", () => {
  async function expectEachCallUnderItsThread(rounds: number, alive: number, calls: number) {
    const { folder, lines, report } = await traced([program, "threads", ...[rounds, alive, calls].map(String)], {
      env,
    });
    const found = modelOf(folder).calls.map(({ tid }): [number, number] => [tid, 1]);
    expect(sumByKey(found)).toEqual(sumByKey(pairs(lines)));
    expect(report).toMatchObject({ processes: [{ threads: rounds * alive, calls: found.length }], losses: [] });
    return { folder };
  }

  test("16 of 10,000 calls", () => expectEachCallUnderItsThread(1, 16, 10_000));

  test("more alive at once than there are slots, whose records still count when they are lost", async () => {
    const { folder } = await expectEachCallUnderItsThread(1, slotCount + 50, 10);
    const [file] = traceFiles(folder);
    const before = summarize([folder]).processes[0].calls;
    // The library's records of its own time are lost too, and their number depends on the machine.
    const records = () => withTraceFile(file, (fd, header) => scanRecords(fd, header, {}).records);
    const written = records();
    truncateSync(file, statSync(file).size - 16_384);
    const cut = summarize([folder]);
    expect(cut.processes[0].calls).toBeLessThan(before);
    expect(written - records()).toBeGreaterThanOrEqual(before - cut.processes[0].calls);
    expect(lossesOf(cut)).toEqual({ "damaged-records": written - records() });
  });

  test("4,000 short ones take little more room than their records", async () => {
    const { folder } = await expectEachCallUnderItsThread(1000, 4, 2);
    expect(traceBytes(folder)).toBeLessThan(327_680 + 4000 * 200);
  });
});

describe("processes", () => {
  test("four programs of one name in a shell script give one trace, with a view of each", async () => {
    const script = 'for launches in 10 20 30 40; do "$0" launch $launches 7 & echo $! $launches; done; wait';
    const { folder, lines, report } = await traced(["sh", "-c", script, program], { env });
    expect(new Map(report.processes.map(({ pid, commands }) => [pid, commands]))).toEqual(new Map(pairs(lines)));
    expect(commandRow(report, "work")).toMatchObject({ count: 100, timed: 100 });
    expect(report.losses).toEqual([]);
    const views = pairs(lines).map(([pid, launches]) => {
      const view = reportOf(folder, "--pid", String(pid));
      expect(view.processes).toMatchObject([{ pid, program: "limits", end: { how: "exit", exitCode: 0 } }]);
      expect(callsOf(view, "clEnqueueNDRangeKernel")).toBe(launches);
      return commandRow(view, "work").totalNs;
    });
    expect(views.reduce((sum, ns) => sum + ns)).toBe(commandRow(report, "work").totalNs);
  });

  test.each(["spawn", "fork"])("a Python %s pool is neither doubled nor overwritten", async (method) => {
    const command = ["/usr/bin/python3", join(root, "test/programs/pools.py"), method];
    const { folder, exitCode, lines, report } = await traced(command, { env });
    expect([exitCode, lines.length, report.processes.length]).toEqual([0, 3, 4]);
    expect(commandRow(report, "work")).toMatchObject({ count: 60, timed: 60 });
    expect(callsOf(report, "clCreateContext")).toBe(3);
    for (const [pid, launches] of pairs(lines)) {
      expect(commandRow(summarize([folder], { pid }), "work")).toMatchObject({ count: launches, timed: launches });
    }
    expect(report.losses).toEqual([]);
  });

  test("children forked after OpenCL was used have their own calls and ends, and none of their parent's", async () => {
    const { folder, exitCode, lines, report } = await traced([program, "fork"], { env });
    expect(exitCode).toBe(0);
    expect(pairs(lines).map(([, status]) => status)).toEqual([0, 5 << 8, 9, 0, 6 << 8]);
    const [, exited, killed, replaced, forkedInCallback] = pairs(lines).map(([pid]) => pid);
    expect(report.processes).toMatchObject([
      { commands: 10, end: { how: "exit", exitCode: 0 } },
      { pid: exited, calls: 1, commands: 0, end: { how: "exit", exitCode: 5 } },
      { pid: killed, calls: 2, end: { how: "abrupt" } },
      { pid: replaced, calls: 3, program: "limits", end: { how: "exec" } },
      { pid: replaced, commands: 7, program: "again", end: { how: "exit", exitCode: 0 } },
      { pid: forkedInCallback, calls: 4, end: { how: "exit", exitCode: 6 } },
    ]);
    expect(commandRow(report, "work")).toMatchObject({ count: 17, timed: 17 });
    expect(summarize([folder], { pid: replaced }).processes).toHaveLength(2);
    expect(report.losses).toEqual([]);
  });
});

test("a trace is private to its owner, and holds neither environment nor arguments", async () => {
  const secrets = { ...env, SECRET_NAME: "secret-value" };
  const command = ["sh", "-c", 'umask 0; exec "$0" launch 10 1 secret-argument', program];
  const { folder } = await traced(command, { env: secrets });
  const files = readdirSync(folder).map((name) => join(folder, name));
  expect([folder, ...files].map((path) => statSync(path).mode & 0o777)).toEqual([0o700, ...files.map(() => 0o600)]);
  const stored = files.map((path) => readFileSync(path, "latin1")).join("");
  expect(stored).toContain("work");
  expect(stored.match(/secret|QUEUESCOPE_|PATH=|\/home\/|\/tmp\//i)).toBeNull();
});
