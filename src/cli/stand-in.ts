// To whoever started it, this process stands in for the traced program: it takes the program's signals, holds none of
// its pipes open, and ends the way the program did.
import { constants } from "node:os";
import { Writable } from "node:stream";
import { setImmediate, setTimeout } from "node:timers/promises";
import { isatty } from "node:tty";
import { lastArguments, readInheritedState } from "../capture/inherited.js";
import { forbidOwnCoreDump } from "../capture/launcher.js";
import { onWindows, requireSupportedSystem } from "../capture/locations.js";
import { findNativeParts } from "../capture/native-parts.js";
import type { ProgramEnd, RecordOptions } from "../capture/recording.js";
import type { RunningProgram } from "../capture/starter.js";
import { type RunHooks, supervise } from "../capture/supervise.js";
import { endingSignals, signalName } from "./signals.js";
import { letGoOf, stderr, write } from "./terminal.js";

const relayedSignals: NodeJS.Signals[] = [
  ...endingSignals,
  "SIGQUIT",
  "SIGABRT",
  "SIGUSR1",
  "SIGUSR2",
  "SIGALRM",
  "SIGXCPU",
  "SIGPWR",
];
/** How far apart two processes may hear a signal that was sent to their whole group. */
const GROUP_SIGNAL_GRACE_MS = 50;
const consoleSignals = ["SIGINT", "SIGBREAK"] as const;

/**
 * Node opens process.stderr by itself, for a warning or merely on closing a socket. That would make a pipe non-blocking
 * for everyone who shares it. A terminal is safe, since Node opens it anew.
 */
function keepNodeOffStderr() {
  if (isatty(stderr)) return;
  const direct = new Writable({
    write(chunk, _encoding, done) {
      write(stderr, String(chunk));
      done();
    },
  });
  Object.defineProperty(process, "stderr", { value: direct });
}

class LinuxStandIn {
  #inherited;
  #running?: RunningProgram;
  #early: NodeJS.Signals[] = [];
  #heardMs = new Map<NodeJS.Signals, number>();
  #toParent: Promise<unknown> = Promise.resolve();
  #relay = (signal: NodeJS.Signals) => {
    this.#heardMs.set(signal, performance.now());
    if (this.#running) this.#running.passOn(signal);
    else this.#early.push(signal);
  };

  /** The program's parent is the launcher, but it means ours, as a server does that says it is ready. */
  #relayToParent = (number: number, wasForParent: () => void) => {
    const signal = signalName(number);
    if (!signal || !relayedSignals.includes(signal)) return;
    const sinceMs = performance.now() - GROUP_SIGNAL_GRACE_MS * 20;
    const relay = async () => {
      await setTimeout(GROUP_SIGNAL_GRACE_MS);
      // Timers run before signals that came at the same time.
      await setImmediate();
      if ((this.#heardMs.get(signal) ?? Number.NEGATIVE_INFINITY) >= sinceMs) return;
      wasForParent();
      // A parent of 0 lies outside our container, and as a target would mean our whole group.
      if (process.ppid > 0) process.kill(process.ppid, signal);
    };
    this.#toParent = relay().catch(() => {});
  };

  /** From here on, the signals that we relay no longer end this process. */
  constructor() {
    requireSupportedSystem();
    keepNodeOffStderr();
    this.#inherited = readInheritedState();
    for (const signal of relayedSignals) process.on(signal, this.#relay);
  }

  /** `command` must be the last of this process's own arguments. */
  record(command: string[], options: RecordOptions, { onEnd }: RunHooks = {}) {
    const onStart = (running: RunningProgram) => {
      this.#running = running;
      for (const signal of this.#early) running.passOn(signal);
      for (const descriptor of this.#inherited.descriptors) if (descriptor !== stderr) letGoOf(descriptor);
    };
    return supervise(lastArguments(command.length), options, {
      inherited: this.#inherited,
      onStart,
      onSignalFromProgram: this.#relayToParent,
      onEnd: async (run) => {
        await this.#toParent;
        await onEnd?.(run);
      },
    });
  }

  /** Lets an ending signal cut a long report short, unless we were started with them ignored. */
  allowInterruption() {
    for (const signal of endingSignals) {
      const ignored = (this.#inherited.ignoredSignals >> BigInt(constants.signals[signal] - 1)) & 1n;
      if (!ignored) process.off(signal, this.#relay);
    }
  }

  async endLike({ exitCode, signal }: ProgramEnd): Promise<never> {
    letGoOf(stderr);
    if (signal === null) process.exit(exitCode);
    // Our core file would replace the program's.
    forbidOwnCoreDump((await findNativeParts()).launcher);
    const name = signalName(signal);
    // Removing a signal's last listener restores the default action, also where Node had ignored or caught it.
    if (name && name !== "SIGKILL") process.on(name, () => {}).removeAllListeners(name);
    process.kill(process.pid, signal);
    process.exit(128 + signal);
  }
}

/** The console gives Ctrl-C to every process on it, so this one need only outlive the program. */
class WindowsStandIn {
  #wasInterrupted = false;
  #ignore = () => {
    this.#wasInterrupted = true;
  };

  constructor() {
    keepNodeOffStderr();
    for (const signal of consoleSignals) process.on(signal, this.#ignore);
  }

  record(command: string[], options: RecordOptions, { onEnd }: RunHooks = {}) {
    // A program that started too late to hear it must not run on.
    const onStart = (running: RunningProgram) => this.#wasInterrupted && running.passOn("SIGKILL");
    return supervise(command, options, { onStart, onEnd });
  }

  allowInterruption() {
    for (const signal of consoleSignals) process.off(signal, this.#ignore);
  }

  async endLike({ exitCode }: ProgramEnd): Promise<never> {
    process.exit(exitCode);
  }
}

export const StandIn = onWindows ? WindowsStandIn : LinuxStandIn;
