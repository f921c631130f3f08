import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { background } from "../support/background.js";
import { compile } from "../support/compile.js";
import { docExamples } from "../support/doc-examples.js";
import { unpackFixture } from "../support/fixture.js";
import { root, scratchFolder } from "../support/paths.js";
import { run } from "../support/run.js";
import { pocl } from "../support/runtimes.js";

const app = [compile("examples/matmul/matmul.c", { flags: ["-lOpenCL"] }), "16", "3"];
const work = mkdtempSync(join(tmpdir(), "queuescope-packaging-"));
const source = join(work, "source");
let tarball: string;

// Packing and installing build the whole product, which takes as long as the machine needs. This only ends a hang.
const HUNG_MS = 900_000;
vi.setConfig({ testTimeout: HUNG_MS, hookTimeout: HUNG_MS });

function succeed(command: string[], cwd: string) {
  const { status, stdout, stderr } = run(command, { cwd, timeout: HUNG_MS });
  expect(status, stdout + stderr).toBe(0);
  return stdout;
}

// Packing builds, so it works on a copy: other tests are using dist/.
beforeAll(() => {
  const files = succeed(["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"], root).split("\0");
  for (const file of files) {
    if (file && file !== "node_modules" && existsSync(join(root, file))) cpSync(join(root, file), join(source, file));
  }
  const commit = "git init -q && git add . && git -c user.name=test -c user.email=test@localhost commit -qm Copy";
  succeed(["sh", "-c", commit], source);
  symlinkSync(join(root, "node_modules"), join(source, "node_modules"));
  succeed(["env", "QUEUESCOPE_PACK_WITHOUT_WINDOWS=1", "npm", "pack", "--pack-destination", work], source);
  tarball = join(work, String(readdirSync(work).find((name) => name.endsWith(".tgz"))));
});
afterAll(() => rmSync(work, { recursive: true, force: true }));

function install(project: string, ...args: string[]) {
  mkdirSync(project, { recursive: true });
  writeFileSync(join(project, "package.json"), "{}");
  succeed(["npm", "install", "--prefer-offline", "--no-audit", "--no-fund", ...args], project);
  return join(project, "node_modules/.bin");
}

const launchesIn = (stderr: string) => /clEnqueueNDRangeKernel, +(\d+),/.exec(stderr)?.[1] ?? stderr;
const noCompiler = { CC: "/missing/cc" };

function expectBothCommandsToProfile(bin: string) {
  const cwd = scratchFolder();
  const options = { cwd, env: { ...pocl.env, ...noCompiler } };
  const { stderr } = run([join(bin, "queuescope"), "--format", "json", ...app], options);
  expect(JSON.parse(stderr).commands).toContainEqual(expect.objectContaining({ name: "matmul_tiled", timed: 3 }));
  expect(launchesIn(run([join(bin, "cl_hot_functions"), ...app], options).stderr)).toBe("6");
}

test("installed from the tarball, in a path with a space, it profiles with no compiler", () => {
  expectBothCommandsToProfile(install(join(scratchFolder(), "my project"), tarball));
});

// Global is the harder case, as npm then leaves out the build tools.
test("installed globally from a git URL, it profiles", () => {
  const prefix = scratchFolder();
  install(scratchFolder(), "--global", "--prefix", prefix, "--install-links", `git+file://${source}`);
  expectBothCommandsToProfile(join(prefix, "bin"));
});

describe("installed with --ignore-scripts", () => {
  const project = join(work, "project");
  let bin: string;
  beforeAll(() => {
    bin = install(project, "--ignore-scripts", tarball);
  });

  /** A copy of the installation in which one shipped part is not for this machine. */
  function withBroken(part: string) {
    const copy = scratchFolder();
    cpSync(project, copy, { recursive: true, verbatimSymlinks: true });
    writeFileSync(join(copy, "node_modules/queuescope/dist/native/x86-64", part), "\x7fELF\0 for another machine");
    return [join(copy, "node_modules/.bin/queuescope"), "--format", "pti", ...app];
  }

  test("it profiles", () => expectBothCommandsToProfile(bin));

  test("the library's examples pass a strict type check, and a mistake does not", () => {
    const mistake = `import { openTrace, profilingInfo } from "queuescope";
      for (const command of openTrace("trace").commands()) profilingInfo(command, "begin");`;
    const files = [mistake, ...docExamples("scripting.md", "js")].map((code, index) => {
      writeFileSync(join(project, `example-${index}.mts`), code);
      return `example-${index}.mts`;
    });
    const types = ["--types", "node", "--typeRoots", join(root, "node_modules/@types")];
    const options = ["--noEmit", "--strict", "--module", "nodenext", "--lib", "es2023", ...types];
    const { stdout } = run([join(root, "node_modules/.bin/tsc"), ...options, ...files], { cwd: project });
    expect(stdout).toMatch(/^example-0\.mts.*"begin".*\n$/);
  });

  test("without DuckDB, Parquet is still written, and sql prints a command that makes it work", () => {
    const cwd = unpackFixture("opencl-v1", scratchFolder());
    const env = {
      XDG_DATA_HOME: join(cwd, "user's data"),
      npm_config_prefer_offline: "true",
      npm_config_audit: "false",
    };
    const queuescope = (...args: string[]) => run([join(bin, "queuescope"), ...args], { cwd, env });
    expect(queuescope("export", ".", "-f", "parquet", "-o", "tables").status).toBe(0);
    const query = ["sql", ".", "select distinct api from calls", "-f", "csv"];
    const { status, stderr } = queuescope(...query);
    const [, command] = /^queuescope: sql needs DuckDB, which is not installed\. Run: (.*)\n$/.exec(stderr) ?? [];
    expect([status, command]).toEqual([1, expect.stringMatching(/^npm install /)]);
    expect(run(["sh", "-c", command], { cwd, env }).status).toBe(0);
    expect(queuescope(...query).stdout).toBe("api\nopencl\n");
  });

  test("first runs that start at once compile a library that does not load, and later runs reuse it", async () => {
    const command = withBroken("libqueuescope.so");
    const [cwd, env] = [scratchFolder(), { ...pocl.env, XDG_CACHE_HOME: scratchFolder() }];
    const ends = await Promise.all([1, 2].map(() => background(command, { cwd, env }).ended));
    expect(ends.map(({ stderr }) => launchesIn(stderr))).toEqual(["6", "6"]);

    const cache = join(env.XDG_CACHE_HOME, "queuescope");
    const builds = readdirSync(cache).map((build) => readdirSync(join(cache, build)));
    expect(builds).toEqual([["haswell", "i586", "i686", "launcher", "libqueuescope.so", "x86_64", "xeon_phi"]]);
    expect(launchesIn(run(command, { cwd, env: { ...env, ...noCompiler } }).stderr)).toBe("6");
  });

  test("a launcher that does not load is a clear error where there is no compiler", () => {
    const cwd = scratchFolder();
    const result = run(withBroken("launcher"), { cwd, env: { ...noCompiler, XDG_CACHE_HOME: scratchFolder() } });
    expect(result).toMatchObject({ status: 125, stdout: "" });
    expect(result.stderr).toMatch(/^queuescope: .*C compiler '\/missing\/cc' cannot be run.*\n$/);
    expect(readdirSync(cwd)).toEqual([]);
  });
});
