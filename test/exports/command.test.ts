import {
  chmodSync,
  linkSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { background } from "../support/background.js";
import { exported } from "../support/exported-timeline.js";
import { scratchFolder } from "../support/paths.js";
import { cli, queuescope, run } from "../support/run.js";
import { crowdedTrace } from "../support/timeline-traces.js";
import { TraceBuilder } from "../support/trace-builder.js";

/** Its export is larger than a pipe holds. */
function longTrace() {
  const story = new TraceBuilder();
  for (let turn = 0; turn < 5000; turn++) story.kernel("work", 1000);
  return story.save(scratchFolder());
}

/** An environment in which the export's thread stalls after its first write, so that no machine can end too early. */
function stallingWrites() {
  const script = join(scratchFolder(), "stall.cjs");
  writeFileSync(
    script,
    `const fs = require("node:fs"), { writeSync } = fs;
    if (!require("node:worker_threads").isMainThread)
      fs.writeSync = (...args) => writeSync(...args) && Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
    require("node:module").syncBuiltinESMExports();`,
  );
  return { NODE_OPTIONS: `--require ${script}` };
}

function placeWithOldFile() {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "old.json"), "old");
  const expectUnchanged = () =>
    expect([readdirSync(cwd), readFileSync(join(cwd, "old.json"), "utf8")]).toEqual([["old.json"], "old"]);
  return { cwd, expectUnchanged };
}

const onTerminal = (command: string) => ["script", "-qec", command, "/dev/null"];

test("the extension names the format, and a replaced file keeps its link and its mode", () => {
  const [trace, { cwd }] = [crowdedTrace(), placeWithOldFile()];
  chmodSync(join(cwd, "old.json"), 0o640);
  symlinkSync("old.json", join(cwd, "link.PFTRACE"));
  const { status } = queuescope(["export", trace, "-o", "link.PFTRACE", "--pid", "1000", "--from", "2 us"], { cwd });
  expect([status, readlinkSync(join(cwd, "link.PFTRACE")), statSync(join(cwd, "old.json")).mode & 0o777]).toEqual([
    0,
    "old.json",
    0o640,
  ]);
  expect(readFileSync(join(cwd, "old.json"))).toEqual(exported("perfetto", [trace], { fromNs: 2000 }));
  expect(queuescope(["export", trace, "-f", "Chrome"]).stdout).toBe(exported("chrome", [trace]).toString());
});

test.for([
  ["-o out.txt", 2, /^name a format with --format: perfetto, chrome, /],
  ["-f parquet", 2, /^parquet fills a folder: name one with -o$/],
  ["-f folded --to 1s", 2, /take no --from or --to$/],
  ["-o old.json --weight device", 2, /^--weight is only for --format folded$/],
  ["-o old.json --include-private", 2, /^--include-private is only for --format html$/],
  ["-o old.json --rank 7", 1, /^no process of this trace has rank 7$/],
  ["-f chrome -o .", 1, /^cannot write \.: it is a folder$/],
  ["-f parquet -o .", 1, /^cannot write \.: the folder is not empty$/],
  ["-f parquet -o old.json", 1, /that is a file$/],
  ["-f chrome -o /dev/full", 1, /^cannot write \/dev\/full: no space left on device$/],
])("%s is refused in one line", ([flags, exitCode, message]) => {
  const { cwd, expectUnchanged } = placeWithOldFile();
  const { status, stderr } = queuescope(["export", crowdedTrace(), ...flags.split(" ")], { cwd });
  expect([status, stderr.replace(/^queuescope: |\n$/g, "")]).toEqual([exitCode, expect.stringMatching(message)]);
  expectUnchanged();
});

test("a folder is made, or an empty one is filled", () => {
  const [trace, cwd] = [crowdedTrace(), scratchFolder()];
  mkdirSync(join(cwd, "empty"));
  const { ino } = statSync(join(cwd, "empty"));
  for (const name of ["empty", "new/"]) queuescope(["export", trace, "-f", "parquet", "-o", name], { cwd });
  expect([readdirSync(cwd), statSync(join(cwd, "empty")).ino]).toEqual([["empty", "new"], ino]);
  expect(readdirSync(join(cwd, "new"))).toContain("commands");
  expect(readdirSync(join(cwd, "empty"))).toEqual(readdirSync(join(cwd, "new")));
});

test("an export is as private as a trace, whatever the umask and whatever it replaces", () => {
  const [trace, { cwd }] = [crowdedTrace(), placeWithOldFile()];
  chmodSync(join(cwd, "old.json"), 0o644);
  const script = 'umask 0; for name in old.json new.html new.parquet; do "$0" export "$1" -o $name || exit; done';
  expect(run(["sh", "-c", script, cli, trace], { cwd }).status).toBe(0);
  const names = readdirSync(cwd, { recursive: true, encoding: "utf8" });
  expect(names.length).toBeGreaterThan(10);
  expect(names.filter((name) => statSync(join(cwd, name)).mode & 0o077)).toEqual([]);
});

test("an export replaces no file of its own trace, by any way to it, but may lie beside them", () => {
  const [trace, cwd] = [crowdedTrace(), scratchFolder()];
  const file = join(trace, readdirSync(trace)[0]);
  const bytes = readFileSync(file);
  mkdirSync(join(trace, "programs"));
  for (const name of ["run.control", "programs/saved.cl", "earlier.json"]) writeFileSync(join(trace, name), "");
  symlinkSync(file, join(cwd, "soft"));
  linkSync(file, join(cwd, "hard"));
  symlinkSync(trace, join(cwd, "folder"));
  const refusal = { status: 1, stderr: expect.stringMatching(/^queuescope: cannot write .*: it is part of the trace/) };
  const attempt = (place: string, output: string) =>
    queuescope(["export", place, "-f", "chrome", "-o", output], { cwd });
  for (const output of ["soft", "hard", "folder/run.control", "folder/programs/saved.cl", "folder/new.qst"])
    expect(attempt(trace, output), output).toMatchObject(refusal);
  expect(attempt("soft", file)).toMatchObject(refusal);
  expect(run(["sh", "-c", '"$0" export "$1" -f chrome >>hard', cli, trace], { cwd })).toMatchObject(refusal);
  expect(readFileSync(file).equals(bytes)).toBe(true);
  expect(attempt(trace, "folder/earlier.json").status).toBe(0);
});

describe("nothing is left half written", () => {
  test.for(["old.json", "new.parquet"])("when there is no room for %s", (output) => {
    const { cwd, expectUnchanged } = placeWithOldFile();
    const { status, stderr } = run(["prlimit", "--fsize=500", cli, "export", crowdedTrace(), "-o", output], { cwd });
    expect([status, stderr]).toEqual([1, `queuescope: cannot write ${output}: file too large\n`]);
    expectUnchanged();
  });

  test.for([
    ["SIGINT", "old.json"],
    ["SIGTERM", "new.parquet"],
    ["SIGHUP", "new.pftrace"],
  ])("after %s, of %s", async ([signal, output]) => {
    const { cwd, expectUnchanged } = placeWithOldFile();
    const { pid, ended } = background([cli, "export", longTrace(), "-o", output], { cwd, env: stallingWrites() });
    const hasBegun = () => {
      const partial = join(cwd, readdirSync(cwd).filter((name) => name !== "old.json")[0]);
      expect(statSync(partial).isFile() ? statSync(partial).size : readdirSync(partial).length).toBeGreaterThan(0);
    };
    const endedEarly = await Promise.race([ended, vi.waitFor(hasBegun, { timeout: 60_000 })]);
    expect(endedEarly).toBeUndefined();
    process.kill(pid, signal);
    expect(await ended).toEqual({ status: null, signal, stderr: "" });
    expectUnchanged();
  });
});

test("the thread optimizes in the background, except on a Node that can abort when such a thread is stopped", () => {
  const story = new TraceBuilder();
  for (let turn = 0; turn < 20_000; turn++) story.kernel("work", 1000);
  const command = [cli, "export", story.save(scratchFolder()), "-o", join(scratchFolder(), "out.json")];
  const { stdout } = run([process.execPath, "--trace-opt", ...command]);
  const modes = [
    ...stdout.matchAll(
      /compiling method .*<JSFunction (?:decodeWhole|readShortCalls|readLongCall) .*ConcurrencyMode::k(\w+)/g,
    ),
  ];
  expect(new Set(modes.map(([, mode]) => mode))).toEqual(
    new Set([Number.parseInt(process.versions.node, 10) < 22 ? "Synchronous" : "Concurrent"]),
  );
});

test("a reader that leaves ends the export quietly", () => {
  const piped = run(["bash", "-o", "pipefail", "-c", `${cli} export ${longTrace()} -f chrome | head -c 1`]);
  expect(piped).toMatchObject({ status: 0, stdout: "{", stderr: "" });
});

test("a terminal gets no binary output", () => {
  const { status, stdout } = run(onTerminal(`${cli} export ${crowdedTrace()} -f perfetto`));
  expect([status, stdout]).toEqual([
    2,
    "queuescope: perfetto is binary, and stdout is a terminal: name a file with -o\r\n",
  ]);
});
