import type { CaptureSettings } from "../capture/environment.js";
import { record as recordWithHooks } from "../capture/record.js";

export interface RecordOptions extends CaptureSettings {
  /** The trace's folder, from `cwd`. By default a new one there, which is removed again if nothing is captured. */
  output?: string;
  /** The program's whole environment; ours by default. */
  env?: Record<string, string | undefined>;
  cwd?: string;
  /** One choice for descriptors 0 to 2, or one for each from 0 up: ours of that number, none, or any that we have open. */
  stdio?: "inherit" | "ignore" | ("inherit" | "ignore" | number)[];
}

export interface Recording {
  /** An absolute path. */
  folder: string;
  /** Null if a signal ended the program. */
  exitCode: number | null;
  /** The signal's number, as in `os.constants.signals`. */
  signal: number | null;
  /** Whether any process has called a traced API. */
  captured: boolean;
  /** Known reasons why the trace may be empty. */
  warnings: string[];
}

/**
 * Runs a program under capture and waits for its end. It prints nothing and installs no signal handler.
 * @throws CaptureError if the program could not be started.
 */
export function record(command: (string | Buffer)[], options: RecordOptions = {}): Promise<Recording> {
  return recordWithHooks(command, options);
}
