// Which frame of a stack is the line that the user would edit, and which library function that line called.
import { basename } from "node:path";
import { entryOf } from "../../math/arithmetic.js";
import { bareName, type Frame, isInLoader, PYTHON_MODULE } from "./call-site.js";

const runtimes =
  /^(ld-linux|linux-vdso|_ctypes|_cffi_backend|lib(c|m|mvec|gcc_s|pthread|stdc\+\+|c\+\+|ffi|sycl[-\w]*|ur_\w+|pi_\w+|umf|omptarget|[ag]?omp|iomp5|[at]san)[-.])/;
const wrapperFiles = /^\/usr\/(local\/)?include\/|\/include\/(c\+\+|sycl|boost)\/|(^|\/)(opencl|cl2?)\.hpp$/;
const wrapperFunctions = /^(cl|sycl|std|__gnu_cxx|boost::compute|pybind11|nanobind)::|^_start$/;
const interpreters = /^(lib)?python[\d.]*[a-z]?(\.so.*)?$/;
const systemModules = /^\/(usr\/(local\/)?)?lib(64)?\/|^\/(usr\/)?bin\//;
/** All up to the name of an installed package, or of a module of Python's own. */
const pythonPackages = /^.*\/((site|dist)-packages|lib(64)?\/python\d[\d.]*t?)\//;
const generatedByPackages = /^<(frozen|pyopencl|generated code for)/;
const libraryNames = /\.so(\.|$)/;

/** A function whose calls come from more of its own lines than this does work of its own. */
const MOST_LINES_OF_A_THIN_WRAPPER = 2;

/**
 * - `plumbing`: loaders, language runtimes and header-only bindings, which no report names.
 * - `library`: installed by the system or as a package.
 * - `own`: all else.
 */
export type Origin = "plumbing" | "interpreter" | "library" | "own";

function findOrigin(frame: Frame): Origin {
  const [name, file] = [basename(frame.module), frame.file ?? ""];
  if (frame.module === PYTHON_MODULE) {
    if (generatedByPackages.test(file)) return "plumbing";
    return pythonPackages.test(file) ? "library" : "own";
  }
  if (isInLoader(frame) || runtimes.test(name) || wrapperFiles.test(file)) return "plumbing";
  if (wrapperFunctions.test(bareName(frame.function ?? ""))) return "plumbing";
  if (interpreters.test(name)) return "interpreter";
  return systemModules.test(frame.module) || pythonPackages.test(frame.module) ? "library" : "own";
}

/** Stacks share their frames. */
const origins = new WeakMap<Frame, Origin>();

export function originOf(frame: Frame): Origin {
  const origin = origins.get(frame) ?? findOrigin(frame);
  origins.set(frame, origin);
  return origin;
}

/** As a caller would write it: `cv::medianBlur`, `pyopencl.array.dot`. */
function publicName(frame: Frame): string {
  const name = frame.function ?? "";
  if (frame.module !== PYTHON_MODULE) return bareName(name);
  if (originOf(frame) === "own") return name;
  const path = (frame.file ?? "").replace(pythonPackages, "").replace(/(\/__init__)?\.py$/, "");
  return `${path.replaceAll("/", ".")}.${name}`;
}

/** The outermost named function among frames that were passed over. Those of Python's extensions are only glue. */
export function calledFrame(inner: Frame[]): Frame | undefined {
  const named = inner.filter((frame) => frame.function && ["library", "own"].includes(originOf(frame)));
  return named.findLast(({ module }) => !/\.(cpython-[-\w]+|abi3)\.so$/.test(module));
}

export function calledFunction(inner: Frame[]): string | undefined {
  const called = calledFrame(inner);
  return called && publicName(called);
}

/** Such a library is seldom the user's, wherever it lies. */
export const isLibraryWithoutLines = (frame: Frame): boolean =>
  originOf(frame) === "own" && !frame.line && libraryNames.test(frame.module);

export const functionKey = ({ function: name, file, module }: Frame): string => `${name}\0${file ?? module}`;
const lineKey = (frame: Frame): string => `${functionKey(frame)}\0${frame.line ?? frame.offset}`;

/** Frames start with the innermost. */
export class OwnCode {
  private readonly thinWrappers = new Set<string>();

  /** A frame is passed over if its function, file or module holds one of `skipped`. */
  constructor(private readonly skipped: readonly string[] = []) {}

  /** The depth of the innermost frame of the user's; -1 if there is none. */
  depthIn(frames: Frame[], from = 0): number {
    const isOwn = (frame: Frame, depth: number): boolean =>
      depth >= from &&
      originOf(frame) === "own" &&
      !this.isSkipped(frame) &&
      !this.thinWrappers.has(functionKey(frame));
    const first = frames.findIndex(isOwn);
    if (first < 0 || !isLibraryWithoutLines(frames[first])) return first;
    const withLine = frames.findIndex((frame, depth) => frame.line && isOwn(frame, depth));
    return withLine < 0 ? first : withLine;
  }

  /** As `depthIn`, but a stack that has nothing of the user's gives the best that it has. -1 only without frames. */
  siteDepthIn(frames: Frame[]): number {
    const choices: ((frame: Frame) => boolean)[] = [
      (frame) => frame.module === PYTHON_MODULE && originOf(frame) !== "plumbing" && !this.isSkipped(frame),
      (frame) => originOf(frame) !== "plumbing" && !this.isSkipped(frame),
      (frame) => !isInLoader(frame),
      () => true,
    ];
    return choices.reduce((depth, choice) => (depth < 0 ? frames.findIndex(choice) : depth), this.depthIn(frames));
  }

  /** Passes over the functions that only hand on a call or two, for this many callers. They may wrap each other. */
  learnThinWrappers(stacks: Frame[][], leastCallers: number, callerKey = lineKey): void {
    for (let known = -1; known < this.thinWrappers.size; ) {
      known = this.thinWrappers.size;
      const uses = new Map<string, { lines: Set<string>; callers: Set<string>; isOutermost: boolean }>();
      const useOf = (frame: Frame) =>
        entryOf(uses, functionKey(frame), () => ({
          lines: new Set<string>(),
          callers: new Set<string>(),
          isOutermost: false,
        }));
      for (const frames of stacks) {
        const depth = this.depthIn(frames);
        if (depth < 0 || !frames[depth].function) continue;
        const [use, caller] = [useOf(frames[depth]), frames[this.depthIn(frames, depth + 1)]];
        use.lines.add(lineKey(frames[depth]));
        if (!caller) use.isOutermost = true;
        else if (functionKey(caller) !== functionKey(frames[depth])) use.callers.add(callerKey(caller));
      }
      for (const [key, { lines, callers, isOutermost }] of uses) {
        if (lines.size <= MOST_LINES_OF_A_THIN_WRAPPER && callers.size >= leastCallers && !isOutermost)
          this.thinWrappers.add(key);
      }
    }
  }

  private isSkipped({ function: name, file, module }: Frame): boolean {
    return this.skipped.some((text) => name?.includes(text) || file?.includes(text) || module.includes(text));
  }
}
