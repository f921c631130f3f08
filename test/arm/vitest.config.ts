import { defineConfig } from "vitest/config";
import { linuxParts } from "../../src/capture/locations.js";
import { armRoot } from "../support/emulator.js";
import { guardedLibrary, largePageLinker, poclCache } from "./set-up.js";

const common = {
  QUEUESCOPE_TEST_RUNTIMES: "arm",
  QUEUESCOPE_IGNORE_LOAD: "1",
  QEMU_LD_PREFIX: armRoot,
  POCL_CACHE_DIR: poclCache,
};

const project = (name: string, env: Record<string, string>, include: string[]) => ({
  test: { name, include, env: { ...common, ...env }, isolate: false, testTimeout: 180_000, hookTimeout: 180_000 },
});

// Most of these files are x86-64's own; see test/support/emulator.ts.
const projects = [
  project("board", { QEMU_CPU: "cortex-a72", QUEUESCOPE_LIBRARY: linuxParts("aarch64").library }, [
    "test/arm/*.test.ts",
    "test/slow/differential.test.ts",
    "test/runtimes/{any-end,commands,python-frames,ways-in}.test.ts",
    "test/capture/{binding,device-times,unwinding}.test.ts",
  ]),
  // With signed return addresses, guarded branches and 64 KiB pages. The signatures' own cipher is slow to emulate.
  project(
    "server",
    {
      QEMU_CPU: "max,pauth-impdef=on",
      QEMU_PAGESIZE: "65536",
      QUEUESCOPE_LIBRARY: guardedLibrary,
      QUEUESCOPE_TEST_CFLAGS: `-mbranch-protection=standard -Wl,--dynamic-linker=${largePageLinker}`,
    },
    ["test/capture/{binding,unwinding}.test.ts"],
  ),
];

export default defineConfig({ test: { projects, globalSetup: "test/arm/set-up.ts", maxWorkers: 2 } });
