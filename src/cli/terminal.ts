// Output goes straight to descriptors. Opening process.stdout or process.stderr would make a pipe that we share with
// the traced program non-blocking, and would let an early exit cut a long report short.
import { closeSync, openSync, writeSync } from "node:fs";
import { devNull } from "node:os";
import { isatty, WriteStream } from "node:tty";
import { deletedWorkingFolder, errorCode, isWorkingFolderError } from "../capture/system-error.js";

export const stdin = 0;
export const stdout = 1;
/** In the second process of reader-process.ts, 2 is only for what V8 prints as it dies. */
export const stderr = Number(process.env.QUEUESCOPE_READER_STDERR ?? 2);

let movedStderr: WriteStream | undefined;

function terminalStream(descriptor: number): WriteStream {
  if (descriptor <= 2) return descriptor === stdout ? process.stdout : process.stderr;
  movedStderr ??= new WriteStream(descriptor);
  return movedStderr;
}

const retryDelayMs = 5;

/** Writes all of the data, or returns false where the reader has left: with `head`, that is no error. */
export function write(descriptor: number, data: string | Uint8Array) {
  // A Windows console would take the bytes to be in its own code page. Node's stream converts them, and writes at once.
  if (process.platform === "win32" && isatty(descriptor)) {
    terminalStream(descriptor).write(data);
    return true;
  }
  const bytes = typeof data === "string" ? Buffer.from(data) : data;
  for (let written = 0; written < bytes.length; ) {
    try {
      written += writeSync(descriptor, bytes, written);
    } catch (error) {
      if (errorCode(error) === "EPIPE" || errorCode(error) === "EOF") return false;
      if (errorCode(error) !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, retryDelayMs);
    }
  }
  return true;
}

/** A message on stderr. Names in it cannot steer the terminal, and a broken stderr cannot change the exit status. */
export function say(message: string) {
  const plain = message.replace(/(?!\n)\p{Cc}/gu, (control) => `\\x${Buffer.from(control, "latin1").toString("hex")}`);
  try {
    write(stderr, `queuescope: ${plain}\n`);
  } catch {
    // There is nowhere left to complain.
  }
}

export const outOfMemory =
  "the trace is too large for the memory at hand (try one process or rank, or a larger machine)";

export function messageOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  if (isWorkingFolderError(error)) return deletedWorkingFolder;
  const isAllocation = error instanceof RangeError && /allocation failed/i.test(error.message);
  return isAllocation || errorCode(error) === "ERR_WORKER_OUT_OF_MEMORY" ? outOfMemory : error.message;
}

export const sayError = (error: unknown) => say(messageOf(error));

/** Node restores a terminal's modes and O_NONBLOCK when it exits, unless the descriptor has become another file. */
export function letGoOf(descriptor: number) {
  closeSync(descriptor);
  if (descriptor <= 2 || descriptor === stderr) openSync(devNull, "r+");
}

/** Undefined unless the descriptor is a terminal. Call it only after the traced program has ended. */
export async function terminalColumns(descriptor: number) {
  return (isatty(descriptor) && terminalStream(descriptor).columns) || undefined;
}
