// Builds the library for aarch64: as it is shipped, and so that the processor checks every jump into it.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { buildLibrary, buildShipped, sourceDigest } from "../../src/capture/build.js";
import { packageRoot } from "../../src/capture/locations.js";
import { armLibraries, armPoclEnvironment, armRoot } from "../support/emulator.js";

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

function writeWithFolders(path: string, text: string) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text, { mode: 0o755 });
}

export default function setUp() {
  buildShipped("aarch64");
  if (!existsSync(guardedLibrary)) buildLibrary(guardedLibrary, [...guardFlags, "-fno-lto", "-O1"], "aarch64");
  writeLargePageLinker();
  // qemu looks in the root folder first. This machine's list would make the library distrust Arm's counter.
  const clockSources = join(armRoot, "sys/devices/system/clocksource/clocksource0/available_clocksource");
  writeWithFolders(clockSources, "arch_sys_counter\n");
  // Started directly, this machine's linker would count as an untraced program.
  const linker = '#!/bin/sh\nLD_PRELOAD= exec aarch64-linux-gnu-ld "$@"\n';
  writeWithFolders(join(armPoclEnvironment.COMPILER_PATH, "ld"), linker);
}
