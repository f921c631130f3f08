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
let packing: { files: string[]; stderr: string };

// Packing and installing build the whole product, which takes as long as the machine needs. This only ends a hang.
const HUNG_MS = 900_000;
vi.setConfig({ testTimeout: HUNG_MS, hookTimeout: HUNG_MS });

/** A PATH with all of this machine's programs but the cross compilers. */
function pathWithoutCrossCompilers() {
  const links = join(work, "programs");
  mkdirSync(links);
  const folders = String(process.env.PATH).split(":").filter(existsSync).reverse();
  const programs = new Map(folders.flatMap((folder) => readdirSync(folder).map((name) => [name, join(folder, name)])));
  for (const [name, path] of programs) if (!/^aarch64-|mingw/.test(name)) symlinkSync(path, join(links, name));
  return links;
}
const withoutCrossCompilers = { PATH: pathWithoutCrossCompilers() };

function succeed(command: string[], cwd: string, env = {}) {
  const result = run(command, { cwd, env: { ...withoutCrossCompilers, ...env }, timeout: HUNG_MS });
  expect(result.status, result.stdout + result.stderr).toBe(0);
  return result;
}

// Packing builds, so it works on a copy: other tests are using dist/.
beforeAll(() => {
  const files = succeed(["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"], root).stdout.split(
    "\0",
  );
  for (const file of files) {
    if (file && file !== "node_modules" && existsSync(join(root, file))) cpSync(join(root, file), join(source, file));
  }
  const commit = "git init -q && git add . && git -c user.name=test -c user.email=test@localhost commit -qm Copy";
  succeed(["sh", "-c", commit], source);
  symlinkSync(join(root, "node_modules"), join(source, "node_modules"));
  // What an earlier build for Windows left, from other sources.
  mkdirSync(join(source, "dist/native/windows"), { recursive: true });
  for (const file of ["queuescope.dll", "launcher.exe", "sources.digest"]) {
    writeFileSync(join(source, "dist/native/windows", file), "stale");
  }
  const { stdout, stderr } = succeed(["npm", "pack", "--json", "--pack-destination", work], source);
  const [packed] = JSON.parse(stdout) as { filename: string; files: { path: string }[] }[];
  tarball = join(work, packed.filename);
  packing = { files: packed.files.map(({ path }) => path), stderr };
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

async function expectViewToServe(command: string, place: string, cwd: string) {
  const viewer = background([command, "view", place, "--no-open"], { cwd, env: pocl.env });
  const [address] = /http:\S+/.exec(String(await viewer.nextLine())) ?? [];
  const page = await (await fetch(String(address))).text();
  expect(/<script type="module">(.*)<\/script>/s.exec(page)?.[1]).toContain("addEventListener");
}

async function expectAllToWork(bin: string) {
  expectBothCommandsToProfile(bin);
  const [cwd, command] = [scratchFolder(), join(bin, "queuescope")];
  const kernel = (verb: string, ...args: string[]) =>
    JSON.parse(
      succeed([command, "kernel", verb, "--format", "json", ...args], cwd, { ...pocl.env, ...noCompiler }).stdout,
    );
  succeed([command, "kernel", "capture", "matmul_naive", "-o", "launch", "--", ...app], cwd, {
    ...pocl.env,
    ...noCompiler,
  });
  expect(kernel("replay", "launch").outputs).toBe("same");
  expect(kernel("explain", "launch").flops).toBe(2 * 16 ** 3);
  expect(kernel("tune", "launch", "--budget", "1s").baseline.medianNs).toBeGreaterThan(0);
  await expectViewToServe(command, "launch", cwd);
  await expectViewToServe(command, unpackFixture("opencl-v1", scratchFolder()), cwd);
}

test("without cross compilers, packing leaves out their parts and says so, and a release fails", () => {
  const parts = packing.files.filter((path) => /^dist\/native\/[^/]+\/[^/]+$/.test(path));
  expect(parts.sort()).toEqual(
    ["launcher", "libqueuescope.so", "sources.digest"].map((name) => `dist/native/x86-64/${name}`),
  );
  expect(packing.stderr.match(/^queuescope: .*/gm)).toEqual([
    expect.stringMatching(/lacks capture on aarch64: .* install gcc-aarch64-linux-gnu/),
    expect.stringMatching(/lacks capture on windows: .* install gcc-mingw-w64/),
  ]);
  const complete = [process.execPath, "dist/capture/build-package.js", "--complete"];
  expect(run(complete, { cwd: source, env: withoutCrossCompilers }).status).toBe(1);
});

test("the package has no install script", () => {
  const { scripts } = JSON.parse(succeed(["tar", "-xOf", tarball, "package/package.json"], work).stdout);
  expect(Object.keys(scripts).filter((name) => name.endsWith("install"))).toEqual([]);
});

test("installed from the tarball, in a path with a space, it profiles with no compiler", () => {
  expectBothCommandsToProfile(install(join(scratchFolder(), "my project"), tarball));
});

// Global is the harder case, as npm then leaves out the build tools.
test("installed globally from a git URL, it profiles, runs kernels and serves the viewer", async () => {
  const prefix = scratchFolder();
  install(scratchFolder(), "--global", "--prefix", prefix, "--install-links", `git+file://${source}`);
  await expectAllToWork(join(prefix, "bin"));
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

  test("it profiles, runs kernels and serves the viewer", () => expectAllToWork(bin));

  test("the commands for Windows refuse to run on Linux", () => {
    const { status, stderr } = run([join(project, "node_modules/queuescope/BIN/queuescope.js"), "true"]);
    expect([status, stderr]).toEqual([125, expect.stringContaining("a file system that ignores case")]);
  });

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
