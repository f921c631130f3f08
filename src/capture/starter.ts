// What each system's way of starting a program has in common.
import type { Destination } from "./environment.js";
import type { InheritedState } from "./inherited.js";
import type { ProgramEnd } from "./recording.js";

export interface RunningProgram {
  /** Passes on a signal that this process received, unless it went to the whole process group, program included. */
  passOn(signal: NodeJS.Signals): void;
}

/** For commands that stand in for the program, or must be able to stop it. */
export interface Hooks {
  /** Gives the program what this process was started with, in place of `env` and `stdio`. */
  inherited?: InheritedState;
  onStart?: (running: RunningProgram) => void;
  /** The program has signalled its parent or its whole group. Call `wasForParent` if this process got no copy. */
  onSignalFromProgram?: (signal: number, wasForParent: () => void) => void;
}

export interface Fate extends ProgramEnd {
  /** Whether processes that the program started are still running, as a daemon is. */
  hasLeftProcesses: boolean;
  whyUntraceable?: string;
  whyNoSamples?: string;
}

/** A program that has been found, and can be started in the way of this system. */
export interface Starter {
  name: string;
  /** Reads the environment that it will get. */
  variable(name: string): string | undefined;
  start(to: Destination, description: string): Promise<Fate>;
}
