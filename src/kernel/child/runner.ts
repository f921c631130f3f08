import { readFileSync } from "node:fs";
import { CL } from "../../doctor/opencl/api.js";
import { words } from "../../doctor/probe/library.js";
import { compareElements } from "../elements.js";
import type { Launch, Variant } from "../launch.js";
import { DriverError, type RunOptions, type RunResult, worstOutputs } from "../protocol.js";
import { type Built, build, kernelFacts } from "./build.js";
import type { Device } from "./device.js";
import { DeviceMemory } from "./memory.js";
import { describeMemory } from "./signature.js";

const KERNEL_NUM_ARGS = 0x1191;

function remembered<Key, Value>(map: Map<Key, Value>, key: Key, make: () => Value): Value {
  if (!map.has(key)) map.set(key, make());
  return map.get(key) as Value;
}

/** What is kept for the launch that was run last. */
interface Loaded {
  key: string;
  memories: DeviceMemory[];
  /** The bytes that each memory should end with, by the list of memories that start as zeros. */
  expected: Map<string, Buffer[]>;
  described: Map<number, ReturnType<typeof describeMemory>>;
}

export class Runner {
  readonly #builds = new Map<string, Built>();
  #loaded: Loaded = { key: "", memories: [], expected: new Map(), described: new Map() };

  constructor(readonly device: Device) {}

  run(launch: Launch, variant: Variant, options: RunOptions): RunResult {
    const { repeats = 1, check = false, blank = [], read = [], tolerance } = options;
    this.#load(launch);
    const expected = check ? this.#expected(launch, blank) : [];
    const { memories, described } = this.#loaded;
    const extra = (variant.extra ?? []).map((given) => {
      const contents = typeof given === "number" ? Buffer.alloc(given) : given;
      return new DeviceMemory(this.device, { kind: "buffer", bytes: contents.length }, contents);
    });
    const { kernel, log } = this.#kernel(launch, variant);
    if (repeats > 0) this.#setArguments(kernel, launch, extra);
    const timesNs = Array.from({ length: repeats }, () => {
      for (const memory of [...memories, ...extra]) memory.restore();
      for (const index of blank) memories[index].blank();
      return this.#time(kernel, { ...launch, global: variant.global ?? launch.global }, variant.local);
    });
    const differences = expected.flatMap((wanted, index) => {
      const actual = memories[index].read();
      if (actual.equals(wanted)) return [];
      const { argument, type } = remembered(described, index, () => describeMemory(this.device, launch, index));
      const difference = compareElements(wanted, actual, type, tolerance);
      return difference ? { argument, ...difference } : [];
    });
    const result = {
      kernel: kernelFacts(this.device, kernel, log),
      timesNs,
      outputs: check ? worstOutputs(differences.map(({ outputs }) => outputs)) : null,
      differences,
      wroteBlank: blank.some((index) => !memories[index].read().equals(Buffer.alloc(launch.memories[index].bytes))),
      extra: extra.map((memory) => memory.read()),
      read: read.map((index) => memories[index].read()),
    };
    for (const memory of extra) memory.release();
    this.device.cl.call("clReleaseKernel", kernel);
    return result;
  }

  #load({ folder, memories }: Launch) {
    const key = JSON.stringify([folder, memories]);
    if (key === this.#loaded.key) return;
    process.chdir(folder);
    for (const memory of this.#loaded.memories) memory.release();
    const loaded = memories.map(
      (memory) => new DeviceMemory(this.device, memory, contents(memory.before, memory.bytes)),
    );
    this.#loaded = { key, memories: loaded, expected: new Map(), described: new Map() };
  }

  #expected(launch: Launch, blank: number[]) {
    return remembered(this.#loaded.expected, blank.join(), () => {
      if (blank.length === 0)
        return launch.memories.map(({ before, after, bytes }) => contents(after ?? before, bytes));
      return this.run(launch, {}, { blank, read: [...launch.memories.keys()] }).read.map((bytes) => Buffer.from(bytes));
    });
  }

  #kernel(launch: Launch, variant: Variant) {
    const { cl } = this.device;
    const key = JSON.stringify([launch.folder, launch.program, variant.source, variant.sourceFile, variant.options]);
    const { program, log } = remembered(this.#builds, key, () => build(this.device, launch, variant));
    const name = variant.kernel ?? launch.kernel;
    const status = new Int32Array(1);
    const kernel = cl.pointer("clCreateKernel", program, name, status);
    if (!kernel) throw new DriverError("build", `the program has no kernel ${name} (${cl.statusName(status[0])})`);
    return { kernel, log };
  }

  #setArguments(kernel: bigint, launch: Launch, extra: DeviceMemory[]) {
    const { cl, context } = this.device;
    const [taken] = this.device.numbers("clGetKernelInfo", kernel, KERNEL_NUM_ARGS);
    const given = launch.arguments.length + extra.length;
    if (taken !== given)
      throw new DriverError("build", `the kernel takes ${taken} arguments, and the launch has ${given}`);
    for (const [index, argument] of launch.arguments.entries()) {
      const set = (bytes: number, value: ArrayBufferView | null) =>
        cl.call("clSetKernelArg", kernel, index, bytes, value);
      if (argument.kind === "value") set(argument.hex.length / 2, Buffer.from(argument.hex, "hex"));
      else if (argument.kind === "local") set(argument.bytes, null);
      else if (argument.kind === "null") set(8, words(0));
      else if (argument.kind === "sampler") {
        set(8, words(cl.create("clCreateSampler", context, argument.normalized, argument.addressing, argument.filter)));
      } else this.#loaded.memories[argument.memory].bind(kernel, index, argument.offset, argument.bytes);
    }
    for (const [index, memory] of extra.entries()) memory.bind(kernel, launch.arguments.length + index);
  }

  #time(kernel: bigint, launch: Launch, local = launch.local) {
    const { cl, queue } = this.device;
    const sizes = [launch.offset, launch.global, local].map((list) => list && words(...list));
    cl.call("clFinish", queue);
    const hostStart = process.hrtime.bigint();
    const event = cl.output("clEnqueueNDRangeKernel", queue, kernel, launch.global.length, ...sizes, 0, null);
    cl.call("clWaitForEvents", 1, words(event));
    const hostNs = process.hrtime.bigint() - hostStart;
    const [start, end] = [0, 1].map((stage) => {
      const stamp = words(0);
      cl.status("clGetEventProfilingInfo", event, CL.PROFILING_COMMAND_START + stage, 8, stamp, null);
      return stamp[0];
    });
    cl.call("clReleaseEvent", event);
    // Some drivers give small constants for stamps. The host's clock then times the launch, with its overhead.
    return Number(start > 1000n && end > start ? end - start : hostNs);
  }
}

function contents(file: string | null, bytes: number): Buffer {
  return file ? readFileSync(file) : Buffer.alloc(bytes);
}
