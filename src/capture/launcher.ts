// Node's half of native/launcher/launcher-linux.c.
import { type IOType, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { constants } from "node:os";
import type { Duplex } from "node:stream";
import { type Bytes, toBuffer, toBytes } from "./bytes.js";
import { CaptureError } from "./capture-error.js";
import type { InheritedState } from "./inherited.js";
import { type Program, startFailure } from "./program.js";
import { systemReason } from "./system-error.js";

export interface Launch extends Omit<InheritedState, "descriptors"> {
  launcher: string;
  program: Program;
  folder: string;
  /** What the run file says of the program. */
  description: string;
  cwd?: string;
  /** Our descriptor for each of the program's, by its number there. Those left out are closed. */
  descriptors: Map<number, number>;
}

export interface ProgramEnd {
  /** Null if a signal ended the program. */
  exitCode: number | null;
  /** The signal's number, as in `os.constants.signals`. */
  signal: number | null;
}

export interface RunningProgram {
  /** Passes on a signal that this process received, unless it went to the whole process group, program included. */
  passOn(signal: NodeJS.Signals): void;
}

/**
 * Descriptors above 2 keep their numbers. Standard ones travel under spare numbers, since Node clears O_NONBLOCK on
 * whatever it hands over as 0, 1 or 2.
 */
function planDescriptors(descriptors: Map<number, number>) {
  const stdio: (IOType | number)[] = ["ignore", "ignore", "ignore"];
  for (const [theirs, ours] of descriptors) if (theirs > 2) stdio[theirs] = ours;
  const place = (entry: IOType | number | undefined) => {
    if (entry === undefined) return -1;
    let spare = 3;
    while (stdio[spare] !== undefined) spare++;
    stdio[spare] = entry;
    return spare;
  };
  const standard = [0, 1, 2].map((theirs) => place(descriptors.get(theirs)));
  const control = place("pipe");
  return { stdio: Array.from(stdio, (entry) => entry ?? "ignore"), standard, control };
}

function encodeRequest(launch: Launch, standard: number[]) {
  const list = (items: Bytes[]) => [items.length, ...items];
  const fields = [
    ...standard,
    launch.openFilesLimit ?? -1,
    BigInt.asIntN(64, launch.ignoredSignals),
    BigInt.asIntN(64, launch.blockedSignals),
    toBytes(launch.folder),
    launch.description,
    launch.program.path,
    ...list(launch.program.arguments),
    ...list(launch.environment),
  ];
  if (fields.some((field) => String(field).includes("\0"))) {
    throw new CaptureError("an argument or environment variable holds a NUL character");
  }
  return toBuffer(fields.map((field) => `${field}\0`).join(""));
}

export async function launchProgram(launch: Launch, onStart?: (running: RunningProgram) => void): Promise<ProgramEnd> {
  const { stdio, standard, control } = planDescriptors(launch.descriptors);
  const request = encodeRequest(launch, standard);
  // Its command line must not say "queuescope": a signal from `pkill -f queuescope` would look group-wide.
  const child = spawn(launch.launcher, [String(control)], { argv0: "launcher", cwd: launch.cwd, env: {}, stdio });
  if (child.pid === undefined) {
    throw new CaptureError(`cannot start a process: ${systemReason((await once(child, "error"))[0])}`);
  }

  // It stays open while the program runs: closing any socket makes Node open process.stderr, and so make it non-blocking.
  const socket = child.stdio[control] as Duplex;
  // Writing fails once the launcher has ended, and its end tells all there is to know.
  socket.on("error", () => {});
  let answers = "";
  socket.on("data", (chunk) => {
    const isFirst = answers === "";
    answers += chunk;
    if (isFirst && answers.startsWith("started")) {
      onStart?.({ passOn: (signal) => socket.write(Uint8Array.of(constants.signals[signal])) });
    }
  });
  socket.write(request);

  const [launcherCode, launcherSignal] = (await once(child, "close")) as [number | null, NodeJS.Signals | null];
  const [, fate, number] = /(error|exit|signal) (\d+)/.exec(answers) ?? [];
  if (fate === "error") throw startFailure(launch.program, Number(number));
  if (fate === "exit") return { exitCode: Number(number), signal: null };
  if (fate === "signal") return { exitCode: null, signal: Number(number) };
  return { exitCode: launcherCode, signal: launcherSignal && constants.signals[launcherSignal] };
}

/** Node has no setrlimit of its own. */
export function forbidOwnCoreDump(launcher: string) {
  spawnSync(launcher, ["--forbid-core"], { env: {}, stdio: "ignore" });
}
