import { closeSync, mkdirSync, openSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import { supervise } from "../../src/capture/supervise.js";
import { saveLaunch } from "../../src/kernel/capture/save-launch.js";
import { Driver } from "../../src/kernel/driver.js";
import { readLaunch } from "../../src/kernel/read-launch.js";
import { openclProgram } from "./compile.js";
import { emulated } from "./emulator.js";
import { scratchFolder } from "./paths.js";
import { pocl } from "./runtimes.js";

export const launcher = () => openclProgram("kernel-launches");

export function folderWith(files: Record<string, string | Buffer>) {
  const folder = scratchFolder();
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

/** What `kernel capture k` does for test/programs/kernel-launches.c, without the explanation, which is slow. */
export async function capture(words: string[], { env = pocl.env, cwd = undefined, number = 1 } = {}) {
  const [folder, scratch] = [scratchFolder(), scratchFolder()];
  const output = openSync(join(scratch, "stdout"), "w");
  const run = await supervise(emulated([launcher(), ...words]), {
    ...{ cwd, output: join(scratch, "run"), env: { ...process.env, ...env }, stdio: ["ignore", output, "ignore"] },
    hooks: { QUEUESCOPE_CAPTURE: `${number},1000000,k` },
  });
  closeSync(output);
  const remarks = saveLaunch(folder, run.folder, { kernel: "k", number, maxBytes: 1e6 });
  return { folder, launch: readLaunch(folder), remarks, stdout: readFileSync(join(scratch, "stdout"), "utf8") };
}

/** A driver on this runtime, until the test ends. Its child takes our environment whenever it starts. */
export function driverOn(env = pocl.env, timeLimitMs?: number) {
  const own = { ...process.env };
  Object.assign(process.env, env);
  const driver = new Driver(null, timeLimitMs);
  onTestFinished(() => {
    driver.close();
    for (const name of Object.keys(env)) {
      if (name in own) process.env[name] = own[name];
      else delete process.env[name];
    }
  });
  return driver;
}

/** The source of `k` for the scenario `file`, which launches it on 4,096 numbers. `i` is the item's index. */
export const kernelOf = (body: string, type = "int") =>
  `kernel void k(global ${type} *out, global const int *in) {\n` +
  `  int i = get_global_id(1) * get_global_size(0) + get_global_id(0);\n  ${body}\n}\n`;

export const wholeSize = ["64", "64", "0", "0"];
