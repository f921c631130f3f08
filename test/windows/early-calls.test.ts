// A linked DLL starts before the capture library is loaded.
import { copyFileSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, test } from "vitest";
import { diff } from "../../src/library/diff.js";
import { scratchFolder } from "../support/paths.js";
import { callsOf, queuescope } from "../support/run.js";
import { onDriveZ } from "./places.js";
import { crossCompile, importLibrary, installedCli, library, loader, traced, underWine } from "./wine.js";

const sourcesOf = (name: string) => ["c", "def"].map((ending) => `test/windows/programs/${name}.${ending}`);

function traceStarter(flags: string[], { libraries = [], programFlags = [], env = {} } = {}) {
  const starter = crossCompile(sourcesOf("starter"), ["-shared", ...flags], "starter.dll");
  const cwd = scratchFolder();
  for (const path of [starter, ...libraries]) copyFileSync(path, join(cwd, basename(path)));
  const program = crossCompile("test/windows/programs/holder-user.c", [starter, ...programFlags], "user.exe");
  const result = traced([program], { cwd, env });
  expect(result.status).toBe(0);
  return { ...result, program, cwd };
}

const loss = { reason: "early-calls", count: 1, message: expect.stringContaining("starter.dll in user.exe") };
/** The program itself imports from the loader. */
const programFlags = ["-Wl,-u,clGetPlatformIDs", loader];

test.each<[string, () => string[], number]>([
  ["imports", () => [loader], 1],
  ["imports by number", () => [importLibrary("numbered")], 1],
  ["delay-loading", () => [importLibrary("delayed")], 0],
  ["a look-up", () => ["-DLOOKS_UP"], 0],
])("calls through %s are reported as a loss", (_, flags, seen) => {
  const { report, folder } = traceStarter(flags());
  expect([callsOf(report, "clGetPlatformIDs"), report.losses]).toEqual([seen, [loss]]);
  expect(queuescope(["report", folder]).stdout).toMatch(/starter\.dll\s+in\s+user\.exe/);
});

test("where the program has brought the loader in, only a DLL that names OpenCL is a loss", () => {
  expect(traceStarter(["-DLOOKS_UP"], { programFlags }).report.losses).toEqual([loss]);
  expect(traceStarter(["-DUNRELATED"], { programFlags }).report.losses).toEqual([]);
});

test("a loader with layers shows every call, so nothing is lost", () => {
  const layered = crossCompile(sourcesOf("layered-loader"), ["-shared"], "OpenCL-layers.dll");
  const outcomes = [{ OPENCL_LAYERS: onDriveZ(library) }, {}].map((env) => {
    const { report } = traceStarter([layered], { libraries: [layered], env });
    return [callsOf(report, "clGetPlatformIDs"), report.losses];
  });
  expect(outcomes).toEqual([
    [2, []],
    [1, [loss]],
  ]);
});

test("run tells of it though no call was seen, and diff still judges runs that all have it", () => {
  const { program, cwd } = traceStarter(["-DLOOKS_UP"]);
  expect(underWine([...installedCli, onDriveZ(program)], { cwd }).stderr).toMatch(/starter\.dll\s+in\s+user\.exe/);
  const [before, after] = [1, 2].map(() => traceStarter([loader]).folder);
  const { rows, warnings } = diff(before, after);
  expect(rows.filter(({ doubt }) => doubt === "lost-records")).toEqual([]);
  expect(warnings.map(({ id }) => id)).toContain("early-calls");
});
