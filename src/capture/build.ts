import { spawnSync } from "node:child_process";
import { createHash, randomUUID } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { CaptureError } from "./capture-error.js";
import { packageRoot } from "./locations.js";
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
];

/** Paths from the package's root, so that the result does not depend on where the package lies. */
function nativeFiles(folders: string[]) {
  return folders
    .map((folder) => join("native", folder))
    .filter((folder) => existsSync(join(packageRoot, folder)))
    .flatMap((folder) =>
      readdirSync(join(packageRoot, folder), { recursive: true, withFileTypes: false, encoding: "utf8" })
        .map((file) => join(folder, file))
        .filter((file) => /\.(c|h|inc|def)$/.test(file)),
    )
    .sort();
}

/** Changes with the sources and the flags. */
export function sourceDigest() {
  const hash = createHash("sha256").update(JSON.stringify([commonFlags, libraryFlags]));
  for (const file of nativeFiles(["."])) hash.update(file).update(readFileSync(join(packageRoot, file)));
  return hash.digest("hex").slice(0, 16);
}

/** The output appears whole or not at all, so builds may race each other and programs that are using it. */
function compile(output: string, folders: string[], flags: string[]) {
  const [compiler, ...compilerFlags] = (process.env.CC?.trim() || "cc").split(/\s+/);
  const sources = nativeFiles(folders).filter((file) => file.endsWith(".c"));
  const partial = `${output}.${randomUUID()}`;
  mkdirSync(dirname(output), { recursive: true });
  const args = [...compilerFlags, ...commonFlags, ...sources, "-o", partial, ...flags];
  const { error, status, stderr } = spawnSync(compiler, args, { cwd: packageRoot, encoding: "utf8" });
  if (status === 0) return renameSync(partial, output);
  rmSync(partial, { force: true });
  throw new CaptureError(
    error
      ? `the capture library must be compiled for this machine, but the C compiler '${compiler}' cannot be run ` +
          `(${systemReason(error)}); install gcc or clang, or set CC`
      : `'${compiler}' could not compile the capture library:\n${stderr.trimEnd()}`,
  );
}

/** Compiles the capture library to an absolute path. QUEUESCOPE_LIBRARY makes queuescope use such a build. */
export function buildLibrary(output: string, extraFlags: string[] = []) {
  compile(output, libraryFolders, [...libraryFlags, "-pthread", "-ldl", ...extraFlags]);
}

export function buildLauncher(output: string) {
  compile(output, ["launcher"], ["-ldl"]);
}
