// What `kernel explain` finds. Every output draws from this, and works out nothing.

/** A line in the user's own files. */
export interface Place {
  /** As the source includes it, or as `#line` names it. The program's own text has its name in the launch's folder. */
  file: string;
  /** From 1. */
  line: number;
}

/** What the source asks for, before the compiler simplifies it. Each lane of a vector counts. */
export interface Operations {
  /** Additions, multiplications and divisions of floats. A multiply-add is two. */
  float: number;
  /** The same, of doubles. */
  double: number;
  /** The same, of halves. */
  half: number;
  /** Arithmetic, shifts and bitwise operations on integers, with those that work out an index. */
  integer: number;
  /** Precise trigonometric, exponential and logarithmic functions. */
  transcendental: number;
  /** Other built-in functions, such as `sqrt`, `min` and `native_sin`. */
  builtIn: number;
  /** Calls of atomic functions. Their bytes count as loaded and as stored. */
  atomic: number;
  /** Calls that read a pixel. */
  imageRead: number;
  /** Calls that write a pixel. */
  imageWrite: number;
  /** Barriers passed, by each work-item. */
  barrier: number;
}

export type Operation = keyof Operations;

export interface Traffic {
  /** Bytes read. */
  loadBytes: number;
  /** Bytes written. */
  storeBytes: number;
}

export interface Uncounted extends Place {
  /** The function or construct. */
  name: string;
  /** How often it ran. */
  executions: number;
}

export interface Counts {
  /** By type. */
  operations: Operations;
  /** The bytes that the source asks for, by address space. Caches serve many of them. */
  requested: { global: Traffic; constant: Traffic; local: Traffic };
  /** What ran and is not in the counts, which are then lower bounds. */
  uncounted: Uncounted[];
  /** How the counted copy's outputs compare with the captured ones. `different` only where runs differ anyway. */
  outputs: "same" | "close" | "different";
}

/** The bytes of buffers and images that were touched, each counted once. */
export interface Distinct {
  /** Those read plus those written: the least that memory must move. */
  bytes: number;
  /** Those read or written: what a cache would have to hold. */
  footprintBytes: number;
  /** False where the size of a whole image, or without counts of a whole buffer, stands in. */
  isExact: boolean;
}

export interface Line extends Place {
  /** As written. */
  text: string;
  /** How often its most frequent statement ran, over all work-items. */
  executions: number;
  /** Floating-point operations. */
  flops: number;
  /** Requested of global and constant memory. */
  globalBytes: number;
  /** Requested of local memory. */
  localBytes: number;
  /** Its part of all operations and memory accesses, from 0 to 1. It is not a share of the time. */
  share: number;
}

/** Operations a second, in a chain of multiply-adds. */
export interface ComputePeak {
  /** Written with scalars. */
  scalar: number;
  /** Written with scalars or with vectors, whichever is faster. */
  best: number;
}

export interface Peaks {
  /** Of reading a buffer once, by its size, from the smallest up. The last is too large for the caches. */
  bandwidths: { bytes: number; bytesPerSecond: number }[];
  /** For floats. */
  float: ComputePeak;
  /** Null if the device has no doubles. */
  double: ComputePeak | null;
  /** For 32-bit integers. */
  integer: ComputePeak;
  /** Calls of `exp` a second. */
  transcendental: number;
}

export interface Rate {
  /** What the kernel reached. */
  perSecond: number;
  /** The device's peak, or the kernel's own rate if that is higher. */
  peakPerSecond: number;
  /** From 0 to 1. */
  share: number;
}

export interface Roofline {
  /** Distinct bytes, against the peak for data of their size. Null if the sizes that stand in cannot all be touched. */
  memory: Rate | null;
  /** Null without counts. Integers are shown only for a kernel with hardly any floating point. */
  compute: (Rate & { type: "float" | "double" | "integer" }) | null;
  /** Operations of that type for each distinct byte. */
  intensity: number | null;
}

export interface KernelFinding extends Place {
  /** The kind. */
  id: "strided-access" | "bank-conflicts" | "divergence" | "too-few-groups";
  /** What was seen. */
  message: string;
  /** What to change. */
  fix: string;
  /** For an access, the usual distance between the addresses of neighbouring work-items. */
  strideBytes?: number;
  /** For a strided access, the dimension along which it would not be, or null. */
  contiguousDimension?: number | null;
}

/** Of one work-item, as the driver tells them. */
export interface Resources {
  /** Null where the driver does not tell. */
  registers: number | null;
  /** Registers that were put in memory. Null where the driver does not tell. */
  spillBytes: number | null;
  /** Private memory. */
  privateBytes: number;
  /** Local memory, of a whole work-group. */
  localBytes: number;
}

export interface Explanation {
  /** Its name. */
  kernel: string;
  /** Where it was replayed. */
  device: { name: string; type: string; computeUnits: number };
  /** The global size. */
  global: number[];
  /** The local size. Where the launch gave none, what the driver chose for the counted copy, or null. */
  local: number[] | null;
  /** The time of the untouched kernel. */
  medianNs: number;
  /** How the untouched kernel's outputs compare with the captured ones. */
  outputs: "same" | "close" | "different";
  /** Null if it takes counts to tell. */
  bound: "memory" | "compute" | "parallelism" | "none" | null;
  /** The reason for `bound`. */
  verdict: string;
  /** Floating-point operations of all types. Null without counts. */
  flops: number | null;
  /** Requested of global memory. Null without counts. */
  globalLoadBytes: number | null;
  /** Requested of global memory. Null without counts. */
  globalStoreBytes: number | null;
  /** Null if the kernel could not be counted. */
  counts: Counts | null;
  /** Why there are no counts. */
  missing: string | null;
  /** Bytes without repeats. */
  distinct: Distinct;
  /** The device's, as measured once and cached. */
  peaks: Peaks;
  /** The kernel against the peaks. */
  roofline: Roofline;
  /** Those that hold a statement or an operation, hottest first. */
  lines: Line[];
  /** The lines of each file that `lines` names. */
  sources: { file: string; lines: { line: number; text: string }[] }[];
  /** The largest of each kind first. */
  findings: KernelFinding[];
  /** Registers and memories. */
  resources: Resources;
}
