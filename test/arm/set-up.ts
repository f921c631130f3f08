// Builds the library for aarch64: as it is shipped, and so that the processor checks every jump into it.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildForLinux, buildLibrary, buildUnlessCurrent, sourceDigest } from "../../src/capture/build.js";
import { linuxParts, packageRoot } from "../../src/capture/locations.js";
import { armLibraries } from "../support/emulator.js";

export const guardedLibrary = join(packageRoot, "build", `${sourceDigest()}-guarded`, "libqueuescope.so");
export const largePageLinker = join(packageRoot, "build/ld-large-pages.so");
export const poclCache = join(packageRoot, "build/arm-pocl-cache");

/** Debian 12's start-up files and atomic helpers have no landing pads. */
export const guardFlags = [
  ...["-mbranch-protection=standard", "-mno-outline-atomics", "-nostartfiles"],
  ...["-Wl,-z,force-bti", "-Wl,--defsym=__dso_handle=0"],
];

/**
 * The dynamic linker allocates from the rest of its last page. With large pages, qemu refuses system calls on that
 * memory unless the last segment covers it, as in this copy.
 */
function writeLargePageLinker() {
  const [load, segmentBytes, pageBytes] = [1, 56, 65536n];
  const file = readFileSync(join(armLibraries, "ld-linux-aarch64.so.1"));
  const segments = Array.from({ length: file.readUInt16LE(56) }, (_, index) =>
    file.subarray(64 + index * segmentBytes),
  );
  const last = segments.findLast((segment) => segment.readUInt32LE() === load);
  const [start, bytes] = [16, 40].map((at) => last.readBigUInt64LE(at));
  last.writeBigUInt64LE(((start + bytes + pageBytes - 1n) & -pageBytes) - start, 40);
  writeFileSync(largePageLinker, file, { mode: 0o755 });
}

export default function setUp() {
  buildUnlessCurrent(linuxParts("aarch64"), "linux", (parts) => buildForLinux("aarch64", parts));
  if (process.exitCode) throw new Error("the library for aarch64 was not built");
  if (!existsSync(guardedLibrary)) buildLibrary(guardedLibrary, [...guardFlags, "-fno-lto", "-O1"], "aarch64");
  writeLargePageLinker();
}
