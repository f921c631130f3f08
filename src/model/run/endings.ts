// How a process ended, in the terms of the system that it ran on, whichever system is reading.
import { closeSync, constants, openSync, readFileSync } from "node:fs";
import { hostname } from "node:os";
import type { Run } from "../../format/folder.js";
import { EndCode } from "../../format/generated/layout.js";
import type { Header } from "../../format/header.js";

export interface Ending {
  how: "exit" | "signal" | "exec" | "running" | "abrupt";
  exitCode: number | null;
  signal: string | null;
}

const linuxSignals = `HUP INT QUIT ILL TRAP ABRT BUS FPE KILL USR1 SEGV USR2 PIPE ALRM TERM STKFLT CHLD CONT STOP TSTP
  TTIN TTOU URG XCPU XFSZ VTALRM PROF WINCH IO PWR SYS`.split(/\s+/);

const signalName = (signal: number) =>
  linuxSignals[signal - 1] ? `SIG${linuxSignals[signal - 1]}` : `signal ${signal}`;

/** Windows ends a process that crashed, or could not start, with the fault's code as its exit status. */
const windowsFaults: Record<string, string> = {
  "0x80000003": "BREAKPOINT",
  "0xC0000005": "ACCESS_VIOLATION",
  "0xC0000006": "IN_PAGE_ERROR",
  "0xC0000008": "INVALID_HANDLE",
  "0xC0000017": "NO_MEMORY",
  "0xC000001D": "ILLEGAL_INSTRUCTION",
  "0xC000007B": "INVALID_IMAGE_FORMAT",
  "0xC000008E": "FLOAT_DIVIDE_BY_ZERO",
  "0xC0000090": "FLOAT_INVALID_OPERATION",
  "0xC0000094": "INTEGER_DIVIDE_BY_ZERO",
  "0xC0000095": "INTEGER_OVERFLOW",
  "0xC0000096": "PRIVILEGED_INSTRUCTION",
  "0xC00000FD": "STACK_OVERFLOW",
  "0xC0000135": "DLL_NOT_FOUND",
  "0xC0000139": "ENTRYPOINT_NOT_FOUND",
  "0xC000013A": "CONTROL_C_EXIT",
  "0xC0000142": "DLL_INIT_FAILED",
  "0xC0000374": "HEAP_CORRUPTION",
  "0xC0000409": "STACK_BUFFER_OVERRUN",
  "0xC0000417": "INVALID_CRUNTIME_PARAMETER",
  "0xC0000602": "FAIL_FAST_EXCEPTION",
};

/** Undefined for a status that a program would choose itself. */
export function windowsFault(exitCode: number): string | undefined {
  const code = `0x${(exitCode >>> 0).toString(16).toUpperCase()}`;
  if (windowsFaults[code]) return `STATUS_${windowsFaults[code]} (${code})`;
  return /^0xC000....$/.test(code) ? `status ${code}` : undefined;
}

/** A status is signed, as Windows' shells show it. */
function exited(exitCode: number | null): Ending {
  if (exitCode === null) return { how: "exit", exitCode, signal: null };
  const signal = windowsFault(exitCode) ?? null;
  return { how: signal ? "signal" : "exit", exitCode: exitCode | 0, signal };
}

/** The start time tells the process from any other with its pid, here or on another host. */
function isAliveOnLinux({ pid, birth }: Header): boolean {
  try {
    const fields = readFileSync(`/proc/${pid}/stat`, "latin1")
      .replace(/^.*\) /s, "")
      .split(" ");
    // A process whose first thread has ended shows as a zombie while the others run on.
    const [state, threads, start] = [fields[0], Number(fields[17]), Number(fields[19])];
    return (state !== "Z" || threads > 1) && start === birth;
  } catch {
    return false;
  }
}

/** Windows soon gives a pid to another process, but only the traced one keeps its file open. */
function isAliveOnWindows({ pid }: Header, path: string): boolean {
  // libuv's UV_FS_O_EXLOCK.
  const shareWithNobody = 0x10000000;
  try {
    if (pid > 0 && process.kill(pid, 0)) closeSync(openSync(path, constants.O_RDONLY | shareWithNobody));
    return false;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EBUSY";
  }
}

const isAlive = process.platform === "win32" ? isAliveOnWindows : isAliveOnLinux;

/** This host's name as the capture stores it. */
export const storedHostName = (): string =>
  hostname()
    .slice(0, 63)
    .replace(/[^a-zA-Z0-9.-]/g, "_");

function isRunningHere({ host, pid }: Run): boolean {
  try {
    return host === storedHostName() && pid > 0 && process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

const unknown = { exitCode: null, signal: null };

/** How the program that a launcher started has ended, whether or not it made a call. */
export function endingOfRun(run: Run): Ending {
  if (!run.end) return { ...unknown, how: isRunningHere(run) ? "running" : "abrupt" };
  return run.end.signal ? { ...unknown, how: "signal", signal: signalName(run.end.signal) } : exited(run.end.exitCode);
}

export const endedWell = ({ how, exitCode }: Ending): boolean => how === "exec" || (how === "exit" && !exitCode);

/** To follow a subject, as in "bash was killed by SIGKILL". */
export function describeEnding({ how, exitCode, signal }: Ending): string {
  const descriptions = {
    exit: exitCode === null ? "exited" : `exited with status ${exitCode}`,
    signal: `was killed by ${signal ?? "a signal"}`,
    exec: "was replaced by exec",
    running: "is still running",
    abrupt: "ended abruptly",
  };
  return descriptions[how];
}

export function endingOf(header: Header, path: string, run: Run | undefined): Ending {
  if (header.end === EndCode.exec) return { ...unknown, how: "exec" };
  // The launcher has the last word, since a program can still crash in an exit handler.
  if (run?.end) return endingOfRun(run);
  if (isAlive(header, path)) return { ...unknown, how: "running" };
  if (header.end === EndCode.exit) return exited(header.exitCode);
  return { ...unknown, how: "abrupt" };
}
