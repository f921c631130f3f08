import { spawnSync } from "node:child_process";
import { createHash, randomUUID } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { CaptureError } from "./capture-error.js";
import {
  canCapture,
  linuxParts,
  type NativeParts,
  onWindows,
  ownProcessor,
  type Processor,
  packageRoot,
  processors,
  shippedFolder,
  windowsParts,
} from "./locations.js";
import { systemReason } from "./system-error.js";

const libraryFolders = ["core", "opencl", "level-zero"];
const commonFlags = ["-std=gnu11", "-O2"];
const libraryFlags = [
  "-flto",
  "-fPIC",
  "-shared",
  "-fvisibility=hidden",
  "-ftls-model=initial-exec",
  "-Wl,-z,nodelete",
  // The unwinder starts in our own frames, and musl-gcc leaves their index out.
  "-Wl,--eh-frame-hdr",
];

// With no time stamp, the same sources give the same bytes.
const windowsFlags = ["-D_WIN32_WINNT=0x0A00", "-flto=auto", "-static", "-s", "-Wl,--no-insert-timestamp"];

export const targets = [...processors, "windows"] as const;
export type Target = (typeof targets)[number];
const crossCompilers: Record<Target, { compiler: string; debianPackages: string }> = {
  "x86-64": { compiler: "x86_64-linux-gnu-gcc", debianPackages: "gcc-x86-64-linux-gnu libc6-dev-amd64-cross" },
  aarch64: { compiler: "aarch64-linux-gnu-gcc", debianPackages: "gcc-aarch64-linux-gnu libc6-dev-arm64-cross" },
  windows: { compiler: "x86_64-w64-mingw32-gcc", debianPackages: "gcc-mingw-w64-x86-64-win32" },
};
const crossCompilerFor = (target: Target) =>
  canCapture() && !onWindows && target === ownProcessor ? undefined : crossCompilers[target];

type System = "linux" | "windows";
/** Windows has neither Level Zero nor the walk of ELF stacks. */
const foreignFiles = {
  linux: /windows[./]/,
  windows: /linux[./]|level-zero\/|stacks\/(unwind|eh-frame|modules|python[-a-z]*)\.c/,
};

/** Paths from the package's root, so that the result does not depend on where the package lies. */
function nativeFiles(folders: string[], system: System) {
  return folders
    .map((folder) => join("native", folder))
    .filter((folder) => existsSync(join(packageRoot, folder)))
    .flatMap((folder) =>
      readdirSync(join(packageRoot, folder), { recursive: true, withFileTypes: false, encoding: "utf8" })
        .map((file) => join(folder, file))
        .filter((file) => /\.(c|h|inc|def)$/.test(file) && !foreignFiles[system].test(file)),
    )
    .sort();
}

/** Changes with the sources and the flags. */
export function sourceDigest(system: System = "linux") {
  const hash = createHash("sha256").update(JSON.stringify([commonFlags, libraryFlags, windowsFlags]));
  for (const file of nativeFiles(["."], system)) hash.update(file).update(readFileSync(join(packageRoot, file)));
  return hash.digest("hex").slice(0, 16);
}

/** The output appears whole or not at all, so builds may race each other and programs that are using it. */
function compile(target: Target, output: string, files: string[], flags: string[]) {
  const cross = crossCompilerFor(target);
  const [compiler, ...compilerFlags] = (cross?.compiler ?? (process.env.CC?.trim() || "cc")).split(/\s+/);
  const sources = files.filter((file) => /\.(c|def)$/.test(file));
  const partial = `${output}.${randomUUID()}`;
  mkdirSync(dirname(output), { recursive: true });
  const args = [...compilerFlags, ...commonFlags, ...sources, "-o", partial, ...flags];
  const { error, status, stderr } = spawnSync(compiler, args, { cwd: packageRoot, encoding: "utf8" });
  if (status === 0) return renameSync(partial, output);
  rmSync(partial, { force: true });
  if (!error) throw new CaptureError(`'${compiler}' could not compile the capture library:\n${stderr.trimEnd()}`);
  const remedy = cross ? `in Debian, install ${cross.debianPackages}` : "install gcc or clang, or set CC";
  throw new CaptureError(
    `the capture library must be compiled for ${cross ? target : "this machine"}, but the C compiler '${compiler}' cannot be run ` +
      `(${systemReason(error)}); ${remedy}`,
  );
}

/** native/old-glibc.c says why the stand-ins come before the real C library. */
function compileForLinux(processor: Processor, output: string, files: string[], flags: string[]) {
  const folder = `${output}.${randomUUID()}`;
  try {
    const standIns = ["libdl.so.2", "libpthread.so.0"].map((name) => {
      const path = join(folder, name);
      compile(processor, path, ["native/old-glibc.c"], ["-shared", "-fPIC", "-nostdlib", `-Wl,-soname,${name}`]);
      return path;
    });
    const links = ["-Wl,--push-state,--no-as-needed", ...standIns, "-Wl,--pop-state"];
    compile(processor, output, files, [...links, "-pthread", "-ldl", ...flags]);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** Compiles the capture library to an absolute path. QUEUESCOPE_LIBRARY makes queuescope use such a build. */
export function buildLibrary(output: string, extraFlags: string[] = [], processor = ownProcessor) {
  compileForLinux(processor, output, nativeFiles(libraryFolders, "linux"), [...libraryFlags, ...extraFlags]);
}

export function buildForLinux(processor: Processor, { library, launcher }: NativeParts) {
  buildLibrary(library, [], processor);
  const shared = ["os", "os-files", "program-file", "stat", "untraced"].map((name) => `native/core/linux/${name}.c`);
  compileForLinux(processor, launcher, [...nativeFiles(["launcher"], "linux"), ...shared], ["-flto"]);
}

function buildForWindows({ library, launcher }: NativeParts) {
  const launcherFiles = [...nativeFiles(["launcher"], "windows"), "native/core/windows/system.c"];
  compile("windows", launcher, launcherFiles, [...windowsFlags, "-municode"]);
  compile("windows", library, nativeFiles(libraryFolders, "windows"), [...windowsFlags, "-shared", "-lntdll"]);
}

const shippedParts = (target: Target) => (target === "windows" ? windowsParts : linuxParts(target));
const stampOf = (target: Target) => join(shippedFolder, target, "sources.digest");
const digestFor = (target: Target) => sourceDigest(target === "windows" ? target : "linux");

const isStale = (target: Target) =>
  existsSync(stampOf(target)) && readFileSync(stampOf(target), "utf8") !== digestFor(target);
const remove = (name: string) => rmSync(join(shippedFolder, name), { recursive: true, force: true });

/** So that nothing built from other sources is used or packed. This machine's are replaced in place instead. */
export function removeStaleParts() {
  const kept: string[] = targets.filter((target) => !crossCompilerFor(target) || !isStale(target));
  for (const name of existsSync(shippedFolder) ? readdirSync(shippedFolder) : [])
    if (!kept.includes(name)) remove(name);
}

/** Leaves a target's library and launcher current, or else absent. */
export function buildShipped(target: Target) {
  if ([...Object.values(shippedParts(target)), stampOf(target)].every(existsSync) && !isStale(target)) return;
  const digest = digestFor(target);
  try {
    if (target === "windows") buildForWindows(windowsParts);
    else buildForLinux(target, linuxParts(target));
  } catch (error) {
    remove(target);
    throw error;
  }
  writeFileSync(stampOf(target), digest);
}
