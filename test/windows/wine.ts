import { execFileSync, spawnSync } from "node:child_process";
import { closeSync, mkdirSync, openSync, readFileSync, writeFileSync } from "node:fs";
import { join, parse } from "node:path";
import { type CaptureSettings, ownVariables } from "../../src/capture/environment.js";
import { commandLine } from "../../src/capture/windows/program.js";
import { summarize } from "../../src/report/summarize.js";
import { compile } from "../support/compile.js";
import { scratchFolder } from "../support/paths.js";
import type { RunOptions } from "../support/run.js";
import { installed, node, onDriveZ, root, wine, wineEnv } from "./places.js";

export const loader = "/usr/lib/x86_64-linux-gnu/wine/x86_64-windows/opencl.dll";
export const library = join(installed, "dist/native/windows/queuescope.dll");
export const launcher = join(installed, "dist/native/windows/launcher.exe");

export function crossCompile(sources: string | string[], flags: string[] = [loader], name?: string) {
  const headers = ["-I", join(root, "test/windows/posix"), "-include", "posix.h", "-idirafter", "/usr/include"];
  return compile(sources, {
    compiler: "x86_64-w64-mingw32-gcc",
    flags: ["-O0", "-w", "-D_WIN32_WINNT=0x0A00", ...headers, ...flags, "-static"],
    name: name ?? `${parse([sources].flat()[0]).name}.exe`,
  });
}

export const scenarios = () => crossCompile("test/windows/programs/scenarios.c", ["-municode", loader]);

export const steered = () =>
  crossCompile(["test/programs/steered/main.c", "test/programs/steered/opencl.c"], [loader], "steered.exe");

/** A library to link with, which has the loader's functions loaded late, or by their numbers. */
export function importLibrary(kind: "delayed" | "numbered") {
  const dump = execFileSync("x86_64-w64-mingw32-objdump", ["-p", loader], { encoding: "utf8" });
  const lines = [...dump.matchAll(/^\s+\[ *(\d+)\] (cl\w+)$/gm)].map(([, index, name]) =>
    kind === "numbered" ? `${name} @${Number(index) + 1} NONAME` : name,
  );
  const path = join(root, "build/windows", kind);
  writeFileSync(`${path}.def`, ["LIBRARY OpenCL.dll", "EXPORTS", ...lines, ""].join("\n"));
  execFileSync("x86_64-w64-mingw32-dlltool", ["-d", `${path}.def`, kind === "delayed" ? "-y" : "-l", `${path}.a`], {
    cwd: scratchFolder(),
  });
  return `${path}.a`;
}

/** Input and output are files, as Node does not take a pipe of Linux for one of Windows. A status has 8 bits here. */
export function underWine(command: string[], { env, cwd, input = "" }: RunOptions = {}) {
  const scratch = scratchFolder();
  const paths = ["stdin", "stdout", "stderr"].map((name) => join(scratch, name));
  writeFileSync(paths[0], input);
  const stdio = paths.map((path, descriptor) => openSync(path, descriptor ? "a" : "r"));
  const options = { env: { ...process.env, ...wineEnv, ...env }, cwd: cwd ?? scratch, stdio, timeout: 120_000 };
  const { status, error } = spawnSync(wine, command, options);
  stdio.forEach(closeSync);
  if (error) throw error;
  return { status, stdout: readFileSync(paths[1], "utf8"), stderr: readFileSync(paths[2], "utf8") };
}

export const installedCli = [node, onDriveZ(join(installed, "bin/queuescope.js"))];

export const lineOf = ([program, ...args]: string[]) => commandLine(onDriveZ(program), args, {}).line;

/** What `run` would start, so that most tests need not start Node under Wine. */
export function launch(command: string[], settings: CaptureSettings = {}, through = launcher) {
  const folder = join(scratchFolder(), "trace");
  mkdirSync(folder);
  const env = Object.fromEntries(ownVariables({ folder: onDriveZ(folder) }, settings));
  return {
    folder,
    env,
    command: [through, onDriveZ(library), onDriveZ(command[0]), lineOf(command), '"program":null'],
  };
}

export function traced(command: string[], { env, cwd, ...settings }: CaptureSettings & RunOptions = {}) {
  const launched = launch(command, settings);
  const result = underWine(launched.command, { cwd, env: { ...launched.env, ...env } });
  return { ...result, folder: launched.folder, report: summarize([launched.folder]) };
}
