import { CaptureError } from "./capture-error.js";
import type { Recording, RecordOptions } from "./recording.js";
import { supervise } from "./supervise.js";

export { CaptureError, type Recording, type RecordOptions };

/**
 * Runs a program under capture and waits for its end. It prints nothing and installs no signal handler.
 * @throws CaptureError if the program could not be started.
 */
export async function record(command: (string | Buffer)[], options: RecordOptions = {}): Promise<Recording> {
  if (!Array.isArray(command)) throw new CaptureError("the command must be an array: the program, then its arguments");
  const { folder, exitCode, signal, captured, warnings } = await supervise(command, options);
  return { folder, exitCode, signal, captured, warnings };
}
