// A launch's folder made from a kernel's text, without a program to capture it from.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { Driver } from "../../src/kernel/driver.js";
import { blankLaunch, type Launch, manifestName } from "../../src/kernel/launch.js";

export interface Recipe {
  source: string;
  kernel?: string;
  options?: string;
  /** By their names under the folder `include`. */
  headers?: Record<string, string>;
  global: number[];
  local?: number[];
  /** A number is an `int`, and an image is one of float4s. */
  args: (Float32Array | Int32Array | number | { image: [number, number] })[];
}

/** Makes launches on one runtime, in one driver process. Close it at the end. */
export class Workbench {
  // Some runtimes compile for long, so only the test runner limits the time.
  readonly driver = new Driver(null, 3_600_000);
  readonly #folder = mkdtempSync(join(tmpdir(), "queuescope-launches-"));
  readonly device: ReturnType<Driver["device"]>;
  #made = 0;

  /** The driver's process takes its environment when it starts, which is at the first request. */
  constructor(env: Record<string, string>) {
    const own = process.env;
    process.env = { ...own, ...env };
    this.device = this.driver.device();
    process.env = own;
  }

  make(recipe: Recipe): Promise<Launch> {
    return this.device.then(() => madeLaunch(join(this.#folder, String(this.#made++)), this.driver, recipe));
  }

  close(): void {
    this.driver.close();
    rmSync(this.#folder, { recursive: true, force: true });
  }
}

/** Runs the kernel once, for the outputs that a capture would have saved. */
export async function madeLaunch(folder: string, driver: Driver, recipe: Recipe): Promise<Launch> {
  const { source, kernel = "k", options = "", headers = {}, global, local = null, args } = recipe;
  const save = (file: string, data: string | NodeJS.ArrayBufferView): string => {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), data);
    return file;
  };
  const includes = Object.entries(headers).map(([name, text]) => save(`include/${name}`, text)).length
    ? ["include"]
    : [];
  const launch: Launch = { ...blankLaunch(kernel, global), folder, local };
  launch.program.units.push({ kind: "source", file: save("kernel.cl", source), options, includes, constants: [] });
  for (const given of args) {
    if (typeof given === "number") {
      launch.arguments.push({ kind: "value", hex: Buffer.from(Int32Array.of(given).buffer).toString("hex") });
      continue;
    }
    const data = "image" in given ? new Float32Array(4 * given.image[0] * given.image[1]).fill(1) : given;
    const [memory, bytes] = [launch.memories.length, data.byteLength];
    const image =
      "image" in given ? { type: 0x10f1, order: 0x10b5, dataType: 0x10de, region: [...given.image, 1] } : undefined;
    const before = save(`${memory}.before`, data);
    launch.memories.push({ kind: image ? "image" : "buffer", image, bytes, before, after: null });
    launch.arguments.push({ kind: "memory", memory, offset: 0, bytes });
  }
  const { read } = await driver.run(launch, {}, { read: [...launch.memories.keys()] });
  for (const [index, memory] of launch.memories.entries()) memory.after = save(`${index}.after`, read[index]);
  save(manifestName, JSON.stringify({ ...launch, folder: undefined }));
  return launch;
}
