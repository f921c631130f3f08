// The shipped libraries and launchers, unchanged, on the glibc 2.28 of conda-forge's sysroots.
import { cpSync, writeFileSync } from "node:fs";
import { constants } from "node:os";
import { dirname, join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { buildShipped } from "../../src/capture/build.js";
import { linuxParts, type Processor, processors } from "../../src/capture/locations.js";
import { summarize } from "../../src/index.js";
import { copyPackage, expectWorkRecorded, programsFor } from "../support/other-libc.js";
import { runtimePrefix, scratchFolder } from "../support/paths.js";
import { run } from "../support/run.js";

function oldSystem(processor: Processor) {
  const name = processor.replace("-", "_");
  const sysroot = join(runtimePrefix("glibc-2.28"), `${name}-conda-linux-gnu/sysroot`);
  const [libraries, compiler] = [join(sysroot, "lib64"), `${name}-linux-gnu-gcc`];
  const linker = join(libraries, "ld-2.28.so");
  const emulator = processor === "aarch64" ? [join(runtimePrefix("qemu"), "usr/bin/qemu-aarch64-static")] : [];
  const programs = programsFor(compiler, [
    ...[`--sysroot=${sysroot}`, "-isystem", join(sysroot, "usr/include"), "-B", join(sysroot, "usr/lib64")],
    `-Wl,--dynamic-linker=${linker},--disable-new-dtags,-rpath=${libraries}`,
  ]);
  /** The variables must not reach the emulator. */
  const withVariables = (...entries: string[]) =>
    emulator.length ? [...emulator, ...entries.flatMap((entry) => ["-E", entry])] : ["env", ...entries];
  return { programs, withVariables, throughLinker: [linker, "--library-path", libraries] };
}

describe.each(processors)("on %s", (processor) => {
  const { programs, withVariables, throughLinker } = oldSystem(processor);
  const { library, launcher } = linuxParts(processor);
  beforeAll(() => buildShipped(processor));

  test("every symbol of the launcher and the library binds", () => {
    const start = withVariables("LD_BIND_NOW=1", `LD_PRELOAD=${library}`);
    expect(run([...start, ...throughLinker, launcher, "--check", library])).toMatchObject({ status: 0, stderr: "" });
  });

  test.each(["linked", "opening", "fixed"] as const)("the %s program is traced, with stacks", (kind) => {
    const folder = scratchFolder();
    const start = withVariables(`LD_PRELOAD=${library}`, `QUEUESCOPE_DIR=${folder}`, "QUEUESCOPE_STACKS=1");
    expect(run([...start, ...programs[kind], "return"], { env: programs.env })).toMatchObject({
      status: 3,
      stderr: "",
    });
    expectWorkRecorded(folder, summarize(folder));
  });
});

test("a whole run needs no compiler, and posix_spawn is still the newest version", () => {
  const { programs, throughLinker } = oldSystem("x86-64");
  const cwd = scratchFolder();
  const cli = copyPackage(cwd);
  const { library, launcher } = linuxParts("x86-64");
  const parts = join(cwd, "dist/native/x86-64");
  cpSync(dirname(library), parts, { recursive: true, verbatimSymlinks: true });
  writeFileSync(join(parts, "launcher"), `#!/bin/sh\nexec ${throughLinker.join(" ")} ${launcher} "$@"\n`);
  // The oldest version would run it in the shell.
  writeFileSync(join(cwd, "script"), "echo ran\n", { mode: 0o755 });
  const command = [cli, "--stacks", "-o", "trace", ...programs.linked, "spawn", "./script"];
  const { status, stdout, stderr } = run(command, { cwd, env: { ...programs.env, CC: "/missing/cc" } });
  expect([status, stdout], stderr).toEqual([3, `spawned: ${constants.errno.ENOEXEC}\n`]);
  expectWorkRecorded(join(cwd, "trace"), summarize(join(cwd, "trace")));
});
