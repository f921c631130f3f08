// The last step before packing: adds what other machines need, and says what it could not. With --complete, that fails.
import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildShipped, type Target, targets } from "./build.js";
import { CaptureError } from "./capture-error.js";
import { linuxParts, packageRoot } from "./locations.js";
import { isForMusl } from "./musl.js";

const OLDEST_GLIBC_MINOR = 28;

function lacks(what: string, why: string) {
  console.error(`queuescope: the package lacks ${what}: ${why}`);
  if (process.argv.includes("--complete")) process.exitCode = 1;
}

function addTarget(target: Target) {
  try {
    buildShipped(target);
  } catch (error) {
    if (!(error instanceof CaptureError)) throw error;
    return lacks(`capture on ${target}`, error.message);
  }
  if (target === "windows") return;
  const { library, launcher } = linuxParts(target);
  const text = readFileSync(library, "latin1") + readFileSync(launcher, "latin1");
  const minor = Math.max(...Array.from(text.matchAll(/\0GLIBC_2\.(\d+)/g), ([, digits]) => Number(digits)));
  const needed = isForMusl(library) ? "musl" : minor > OLDEST_GLIBC_MINOR && `glibc 2.${minor}`;
  if (needed) lacks(`a library for glibc 2.${OLDEST_GLIBC_MINOR} on ${target}`, `the one built here needs ${needed}`);
}

/** Without bash, the traced program would not get its signal settings and descriptors. */
const refusalOnLinux = `if (process.platform === "linux") {
  console.error("queuescope: it is installed on a file system that ignores case; install it on another");
  process.exit(125);
}`;

/**
 * npm starts a command on Windows with the interpreter of its first line, and no line suits Linux too. So each command
 * has a twin in BIN/, which is unpacked later and replaces it where file names ignore case.
 */
function addCommandsForWindows() {
  const [originals, twins] = [join(packageRoot, "bin"), join(packageRoot, "BIN")];
  if (existsSync(twins) && statSync(twins).ino === statSync(originals).ino) {
    return lacks("commands for Windows", "this file system ignores case");
  }
  mkdirSync(twins, { recursive: true });
  for (const command of ["queuescope.js", "cl_hot_functions.js"]) {
    const [loading] = /^require.*\n/m.exec(readFileSync(join(originals, command), "utf8")) ?? [];
    writeFileSync(join(twins, command), `#!/usr/bin/env node\n${refusalOnLinux}\n${loading}`, { mode: 0o755 });
  }
}

for (const target of targets) addTarget(target);
addCommandsForWindows();
