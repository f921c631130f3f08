// Node's half of native/launcher/launcher-windows.c.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { toNamespacedPath } from "node:path";
import { CaptureError } from "../capture-error.js";
import { type CaptureSettings, type Destination, ownVariables } from "../environment.js";
import { requireLinux, windowsParts } from "../locations.js";
import type { RecordOptions } from "../recording.js";
import type { Fate, Hooks, Starter } from "../starter.js";
import { systemReason } from "../system-error.js";
import { commandLine, findProgram, startFailure, variableOf } from "./program.js";

function environmentFor(env: NodeJS.ProcessEnv, { folder, owner }: Destination, settings: CaptureSettings) {
  const others = (variableOf(env, "OPENCL_LAYERS") ?? "")
    .split(";")
    .filter((path) => !/^$|queuescope\.dll$/i.test(path));
  const changes = new Map(ownVariables({ folder: toNamespacedPath(folder), owner }, settings));
  changes.set("OPENCL_LAYERS", [...others, windowsParts.library].join(";"));
  return Object.fromEntries([...Object.entries(env).filter(([name]) => !changes.has(name.toUpperCase())), ...changes]);
}

function standardHandles({ stdio = "inherit" }: RecordOptions) {
  if (typeof stdio === "string") return [stdio, stdio, stdio];
  if (stdio.length > 3) requireLinux("passing on descriptors above 2");
  return [0, 1, 2].map((descriptor) => stdio[descriptor] ?? "inherit");
}

/** The console has given Ctrl-C and Ctrl-Break to the program itself. Windows has no other signal than the end. */
function passOn(pid: number, signal: NodeJS.Signals) {
  try {
    if (signal !== "SIGINT" && signal !== "SIGBREAK") process.kill(pid, "SIGKILL");
  } catch {
    // It is already ending.
  }
}

export function prepareOnWindows(command: (string | Buffer)[], options: RecordOptions, { onStart }: Hooks): Starter {
  const { env = process.env, cwd } = options;
  const { launcher, library } = windowsParts;
  if (options.cpu) requireLinux("--cpu");
  if (options.stacks) requireLinux("recording call stacks");
  if (![launcher, library].every(existsSync)) {
    throw new CaptureError(
      "this copy of queuescope has no capture library for Windows; install the tarball that 'npm run release' makes",
    );
  }
  const [name, ...args] = command.map(String);
  const { path, line } = commandLine(findProgram(name, env, cwd), args, env);
  const stdio = [...standardHandles(options), "pipe" as const];

  async function start(to: Destination, description: string): Promise<Fate> {
    const child = spawn(launcher, [library, path, line, description], {
      cwd,
      env: environmentFor(env, to, options),
      stdio,
    });
    let answers = "";
    child.stdio[3]?.on("data", (chunk) => {
      answers += chunk;
      const pid = Number(/^started (\d+)/.exec(chunk)?.[1]);
      // The launcher keeps the pid from passing to another process, for as long as it runs itself.
      if (pid) onStart?.({ passOn: (signal) => child.exitCode === null && passOn(pid, signal) });
    });
    const [exitCode] = await once(child, "close").catch((error) => {
      throw new CaptureError(`cannot start a process: ${systemReason(error)}`);
    });
    const error = /^error (\d+)/.exec(answers)?.[1];
    if (error) throw startFailure(name, Number(error));
    return { exitCode: exitCode | 0, signal: null, hasLeftProcesses: /^left/m.test(answers) };
  }
  return { name, variable: (wanted) => variableOf(env, wanted), start };
}
