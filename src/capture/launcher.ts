// Node's half of native/launcher/launcher-linux.c.
import { type IOType, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { constants } from "node:os";
import type { Duplex } from "node:stream";
import { type Bytes, toBuffer, toBytes } from "./bytes.js";
import { CaptureError } from "./capture-error.js";
import type { Destination } from "./environment.js";
import type { InheritedState } from "./inherited.js";
import { untracedEnvironment } from "./locations.js";
import { type Program, startFailure } from "./program.js";
import type { Fate, Hooks } from "./starter.js";
import { systemReason } from "./system-error.js";

export interface Launch extends Omit<InheritedState, "descriptors">, Destination {
  launcher: string;
  program: Program;
  /** What the run file says of the program. */
  description: string;
  cwd?: string;
  /** Is given the launcher's pid while that has no child yet. If it fails, the program is not started. */
  beforeStart?: (pid: number) => Promise<void>;
  /** Our descriptor for each of the program's, by its number there. Those left out are closed. */
  descriptors: Map<number, number>;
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
    launch.owner ?? "",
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

/** Added to a signal's number, it tells the launcher that its copy of the signal was the only one. */
const WAS_FOR_PARENT = 128;

export async function launchProgram(launch: Launch, { onStart, onSignalFromProgram }: Hooks): Promise<Fate> {
  const { stdio, standard, control } = planDescriptors(launch.descriptors);
  const request = encodeRequest(launch, standard);
  // Its command line must not say "queuescope": a signal from `pkill -f queuescope` would look group-wide.
  const options = { argv0: "launcher", cwd: launch.cwd, env: untracedEnvironment, stdio };
  const child = spawn(launch.launcher, [String(control)], options);
  if (child.pid === undefined) {
    throw new CaptureError(`cannot start a process: ${systemReason((await once(child, "error"))[0])}`);
  }

  // It stays open while the program runs: closing any socket makes Node open process.stderr, and so make it non-blocking.
  const socket = child.stdio[control] as Duplex;
  // Writing fails once the launcher has ended, and its answers tell all there is to know.
  socket.on("error", () => {});
  const tell = (byte: number) => socket.write(Uint8Array.of(byte));
  const answers = new Map<string, string>();
  let unfinishedLine = "";
  socket.on("data", (chunk) => {
    const lines = `${unfinishedLine}${chunk}`.split("\n");
    unfinishedLine = lines.pop() ?? "";
    for (const [word, rest] of lines.map((line) => line.split(/ (.*)/))) {
      answers.set(word, rest);
      if (word === "started") onStart?.({ passOn: (signal) => tell(constants.signals[signal]) });
      if (word === "sent") onSignalFromProgram?.(Number(rest), () => tell(WAS_FOR_PARENT + Number(rest)));
    }
  });
  const exited = once(child, "exit") as Promise<[number | null, NodeJS.Signals | null]>;
  const closed = new Promise((resolve) => socket.on("close", resolve));
  await launch.beforeStart?.(child.pid).catch((error) => {
    child.kill("SIGKILL");
    throw error;
  });
  socket.write(request);
  await closed;
  const obstacle = answers.get("started");
  const facts = {
    hasLeftProcesses: answers.has("left"),
    whyUntraceable: obstacle ? `${launch.program.name} is ${obstacle}, so it cannot be traced` : undefined,
  };
  // The launcher stays for as long as they do.
  if (facts.hasLeftProcesses) child.unref();
  if (answers.has("error")) throw startFailure(launch.program, Number(answers.get("error")));
  if (answers.has("exit")) return { ...facts, exitCode: Number(answers.get("exit")), signal: null };
  if (answers.has("signal")) return { ...facts, exitCode: null, signal: Number(answers.get("signal")) };
  const [exitCode, signal] = await exited;
  return { ...facts, exitCode, signal: signal && constants.signals[signal] };
}

/** Node has no setrlimit of its own. */
export function forbidOwnCoreDump(launcher: string) {
  spawnSync(launcher, ["--forbid-core"], { env: untracedEnvironment, stdio: "ignore" });
}
