// What the library's `record` takes and gives.
import type { CaptureSettings } from "./environment.js";

/** Our descriptor of the same number, /dev/null, or any descriptor that we have open. */
export type Stdio = "inherit" | "ignore" | number;

export interface RecordOptions extends CaptureSettings {
  /** The trace's folder, from `cwd`. By default a new one there, which is removed again if nothing is captured. */
  output?: string;
  /** The program's whole environment; ours by default. */
  env?: NodeJS.ProcessEnv;
  cwd?: string;
  /** Sample the host's code with the system's `perf`. Only on Linux. */
  cpu?: boolean;
  /** One choice for descriptors 0 to 2, or one for each descriptor from 0 up. The default is "inherit". */
  stdio?: "inherit" | "ignore" | Stdio[];
}

export interface ProgramEnd {
  /** Null if a signal ended the program. */
  exitCode: number | null;
  /** The signal's number, as in `os.constants.signals`. */
  signal: number | null;
}

export interface Recording extends ProgramEnd {
  /** An absolute path. */
  folder: string;
  /** Whether any process has called a traced API. */
  captured: boolean;
  /** Known reasons why the trace may be empty or unfinished. */
  warnings: string[];
}
