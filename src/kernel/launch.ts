// A captured launch: a folder with `launch.json`, the program's files, and each memory's bytes before and after.
// Every file name is relative to the folder.

export const launchFormat = 1;
export const manifestName = "launch.json";

/** One input of the compiler. */
export interface Unit {
  kind: "source" | "il" | "binary";
  file: string;
  /** As the program gave them. `compilerOptions` points them at the captured headers. */
  options: string;
  /** The folders of captured headers, in the order of search. */
  includes: string[];
  /** Specialization constants, with their bytes in hexadecimal. */
  constants: { id: number; hex: string }[];
}

export interface Program {
  /** What a tuning file knows the program by. Null if another tool captured the launch. */
  identity: string | null;
  /** One unit, unless the program was compiled and linked. */
  units: Unit[];
  /** Null if the program was built in one step. */
  linkOptions: string | null;
}

/** The fields of cl_image_format and cl_image_desc. Rows and slices are stored without padding. */
export interface ImageShape {
  type: number;
  order: number;
  dataType: number;
  /** Width, height or layers, and depth or layers, as clEnqueueReadImage takes them. */
  region: number[];
}

/** A stretch of memory that no other overlaps. Arguments that alias each other share one. */
export interface Memory {
  /** A `pointer` is SVM or USM. */
  kind: "buffer" | "pointer" | "image";
  bytes: number;
  image?: ImageShape;
  /** Null for zeros. */
  before: string | null;
  /** Null if the launch left it as it was. */
  after: string | null;
}

/** The name and type are those in the kernel's signature, where the driver told them. */
export type Argument = { name?: string; type?: string } & (
  | { kind: "value"; hex: string }
  | { kind: "local"; bytes: number }
  | { kind: "null" }
  | { kind: "sampler"; normalized: number; addressing: number; filter: number }
  | { kind: "memory"; memory: number; offset: number; bytes: number }
);

/** What the captured run spent on launches of this kernel with the same sizes. */
export interface RunShare {
  launches: number;
  kernelNs: number;
  runNs: number;
}

export interface Manifest {
  format: typeof launchFormat;
  kernel: string;
  /** Counts the process's successful launches of kernels of this name, from 1. */
  number: number;
  device: { platform: string; name: string } | null;
  program: Program;
  global: number[];
  /** Null if the driver chose. */
  local: number[] | null;
  offset: number[] | null;
  arguments: Argument[];
  memories: Memory[];
  run: RunShare | null;
}

export interface Launch extends Manifest {
  /** An absolute path. */
  folder: string;
}

/** What to run in place of the captured launch's own. */
export interface Variant {
  /** The text that replaces the unit which defines the kernel. */
  source?: string;
  /** The absolute path that `source` came from. Its folder is searched for headers first. */
  sourceFile?: string;
  /** All options of that unit. `withOptions` adds to the captured ones. */
  options?: string;
  kernel?: string;
  global?: number[];
  local?: number[] | null;
  /** Buffers that follow the captured arguments, and are read back. A number is that many bytes of zeros. */
  extra?: (number | Uint8Array)[];
}

/** A launch of one of our own kernels, for a variant that gives the source. Its arguments are buffers of zeros. */
export function blankLaunch(kernel: string, global: number[], bufferBytes: number[] = []): Launch {
  return {
    ...{ format: launchFormat, folder: "/", kernel, number: 1, device: null, run: null },
    ...{ global, local: null, offset: null, program: { identity: null, units: [], linkOptions: null } },
    arguments: bufferBytes.map((bytes, memory) => ({ kind: "memory", memory, offset: 0, bytes })),
    memories: bufferBytes.map((bytes) => ({ kind: "buffer", bytes, before: null, after: null })),
  };
}

export const argumentName = (launch: Launch, index: number) => launch.arguments[index].name ?? `argument ${index}`;
