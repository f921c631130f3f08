import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { CaptureError } from "./capture-error.js";
import {
  cacheFolder,
  linuxParts,
  type NativeParts,
  ownProcessor,
  partsIn,
  requireSupportedSystem,
  untracedEnvironment,
} from "./locations.js";
import { preloadablePath } from "./preload-path.js";

// Preloaded, because musl's dlopen refuses the library. The relative path holds nothing that LD_PRELOAD would split.
function check({ launcher, library }: NativeParts) {
  const path = `./${basename(library)}`;
  const env = { ...untracedEnvironment, LD_PRELOAD: path, LD_BIND_NOW: "1" };
  return spawnSync(launcher, ["--check", path], { cwd: dirname(library), env, encoding: "utf8" });
}

const loads = (parts: NativeParts) => check(parts).status === 0;

async function compiledForThisMachine() {
  const { buildForLinux, sourceDigest } = await import("./build.js");
  // Unlike machines can share one home folder. So the name tells them apart, and loading is the test, not presence.
  const cLibrary = readFileSync("/proc/self/maps", "latin1").includes("/ld-musl-") ? "musl" : "glibc";
  const parts = partsIn(join(cacheFolder(), `${ownProcessor}-${cLibrary}-${sourceDigest()}`));
  if (loads(parts)) return parts;
  buildForLinux(ownProcessor, parts);
  const { status, stderr } = check(parts);
  if (status === 0) return parts;
  const reason = stderr?.trim() || "is its file system mounted noexec?";
  throw new CaptureError(`${parts.library} was compiled but does not load: ${reason}`);
}

/** The shipped library and launcher or, where those do not load, ones compiled into the cache. */
export async function findNativeParts(chosenLibrary = process.env.QUEUESCOPE_LIBRARY): Promise<NativeParts> {
  requireSupportedSystem();
  if (chosenLibrary && !existsSync(chosenLibrary)) {
    throw new CaptureError(`QUEUESCOPE_LIBRARY names ${chosenLibrary}, which does not exist`);
  }
  const shipped = linuxParts(ownProcessor);
  const { launcher, library } = loads(shipped) ? shipped : await compiledForThisMachine();
  return { launcher, library: await preloadablePath(chosenLibrary ? resolve(chosenLibrary) : library, !chosenLibrary) };
}
