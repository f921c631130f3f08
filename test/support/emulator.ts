// Under `npm run test:arm`, test programs are built for aarch64 and run in qemu, while queuescope itself stays native.
import { closeSync, existsSync, openSync, readSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";

const runtimes = join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "queuescope-runtimes");

export const onArm = process.env.QUEUESCOPE_TEST_RUNTIMES === "arm";
/** It is linked statically, so LD_PRELOAD reaches only the program inside it. */
export const qemu = join(runtimes, "qemu/usr/bin/qemu-aarch64-static");
export const armRoot = join(runtimes, "arm64");
export const armLibraries = join(armRoot, "usr/lib/aarch64-linux-gnu");

/** PoCL finds its files only by its real path. It starts a linker, which runs outside the emulator. */
export const armPoclEnvironment = {
  OCL_ICD_VENDORS: join(armLibraries, "libpocl.so.2"),
  COMPILER_PATH: join(armRoot, "linker"),
  LIBRARY_PATH: "/usr/lib/gcc-cross/aarch64-linux-gnu/12",
};

function isForArm(path: string) {
  const [machineAt, aarch64] = [18, 183];
  if (!existsSync(path) || !statSync(path).isFile()) return false;
  const [descriptor, header] = [openSync(path, "r"), Buffer.alloc(20)];
  readSync(descriptor, header);
  closeSync(descriptor);
  return header.toString("latin1", 1, 4) === "ELF" && header.readUInt16LE(machineAt) === aarch64;
}

/** Puts the emulator before an aarch64 program that is the command, or follows a `--` in it. */
export const emulated = (command: string[]) =>
  command.flatMap((word, at) =>
    onArm && (at === 0 || command[at - 1] === "--") && isForArm(word) ? [qemu, word] : word,
  );
