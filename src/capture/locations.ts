import { lstatSync, mkdirSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { CaptureError } from "./capture-error.js";

export const packageRoot = fileURLToPath(new URL("../..", import.meta.url));

export interface NativeParts {
  library: string;
  launcher: string;
}

export const partsIn = (folder: string): NativeParts => ({
  library: join(folder, "libqueuescope.so"),
  launcher: join(folder, "launcher"),
});

export const shippedFolder = join(packageRoot, "dist/native");

export const processors = ["x86-64", "aarch64"] as const;
export type Processor = (typeof processors)[number];

/** Means nothing unless `canCapture()`. */
export const ownProcessor: Processor = process.arch === "arm64" ? "aarch64" : "x86-64";

export const linuxParts = (processor: Processor) => partsIn(join(shippedFolder, processor));

export const windowsParts: NativeParts = {
  library: join(shippedFolder, "windows/queuescope.dll"),
  launcher: join(shippedFolder, "windows/launcher.exe"),
};

/** For the launcher. An outer queuescope would add its variables to an environment that is simply empty. */
export const untracedEnvironment = { QUEUESCOPE_DIR: "" };

export const onWindows = process.platform === "win32";

export const canCapture = () =>
  ["linux x64", "linux arm64", "win32 x64"].includes(`${process.platform} ${process.arch}`);

export function requireSupportedSystem() {
  if (canCapture()) return;
  const system = process.platform === "darwin" ? "macOS" : process.platform;
  throw new CaptureError(
    `capture needs Linux on x86-64 or aarch64, or Windows on x86-64, and this is ${system} on ${process.arch}; ` +
      "traces from there can be read here",
  );
}

export function requireLinux(feature: string) {
  requireSupportedSystem();
  if (onWindows) throw new CaptureError(`${feature} works only on Linux, and not on Windows`);
}

/** LD_PRELOAD splits at spaces and colons, and expands names such as $LIB. */
export const fitsPreload = (path: string) => !/[\s:$]/.test(path);

/** Code is loaded from the cache, so nobody else may be able to write there. */
function makePrivateFolder(path: string) {
  try {
    mkdirSync(path, { recursive: true, mode: 0o700 });
    const { uid, mode } = lstatSync(path);
    return uid === process.geteuid?.() && (mode & 0o022) === 0;
  } catch {
    return false;
  }
}

export function cacheFolder() {
  const candidates = [
    resolve(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "queuescope"),
    resolve(tmpdir(), `queuescope-cache-${process.geteuid?.()}`),
  ];
  const folder = candidates.filter(fitsPreload).find(makePrivateFolder);
  if (folder) return folder;
  throw new CaptureError(
    `cannot use ${candidates.join(" or ")} as a cache; set XDG_CACHE_HOME to a folder of your own ` +
      "with no space or colon in its path",
  );
}
