// As on Alpine, no shipped library loads, and the compiler and the programs are musl's. Node and bash are still glibc's.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { summarize } from "../../src/index.js";
import { compile } from "../support/compile.js";
import { copyPackage, expectWorkRecorded, programsFor } from "../support/other-libc.js";
import { scratchFolder } from "../support/paths.js";
import { commandRow, run } from "../support/run.js";
import { someCalls } from "../support/some-calls.js";

const work = mkdtempSync(join(tmpdir(), "queuescope-musl-"));
afterAll(() => rmSync(work, { recursive: true, force: true }));
const cli = copyPackage(join(work, "package"));
// Alpine's compiler gives this option by itself.
const programs = programsFor("musl-gcc", ["-Wl,--eh-frame-hdr"]);
const env = { ...programs.env, CC: "musl-gcc", XDG_CACHE_HOME: work };

function profile(...args: string[]) {
  const folder = join(scratchFolder(), "trace");
  const result = run([cli, "run", "-o", folder, ...args], { env });
  expect(result.status, result.stderr).toBe(3);
  return { ...result, folder, report: summarize(folder) };
}

test.each(["linked", "opening", "fixed"] as const)("the %s program is traced, with stacks and leaks", (kind) => {
  const { folder, report } = profile("--stacks", ...programs[kind], "return");
  expectWorkRecorded(folder, report);
  expect(report.leaks).toMatchObject([{ type: "queue", count: 1 }]);
});

test.each(["return", "exit", "errx", "_exit"])("a child is traced, and its status by %s is known", (end) => {
  const { report, stderr } = profile(...programs.opening, "spawn", ...programs.linked, end);
  expect([report.losses, commandRow(report, "work").timed]).toEqual([[], 20]);
  expect(report.processes).toMatchObject(Array(2).fill({ end: { how: "exit", exitCode: 3 } }));
  expect(stderr.startsWith("host: failed\n")).toBe(end === "errx");
});

test("a glibc program runs undisturbed, and is counted as untraced", () => {
  const { report, stdout, stderr } = profile(...programs.linked, "spawn", someCalls, "0");
  expect(stdout).toContain("spawned: 0\n");
  expect(stderr).not.toContain("ld.so");
  expect(report.losses).toMatchObject([{ reason: "untraced-program", message: expect.stringContaining("with glibc") }]);
});

test("the program inherits what it does bare", () => {
  const probe = compile("test/programs/inheritance.c", { compiler: "musl-gcc" });
  const [bare, traced] = [[], [cli]].map((tracer) =>
    run([probe, "give", ...tracer, probe, "show"], { env, cwd: scratchFolder() })
      .stdout.split("\n")
      .filter((fact) => !fact.startsWith("variable ")),
  );
  expect(traced).toEqual(bare);
  expect(traced).toContain("blocked 15");
});
