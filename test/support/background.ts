import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { onTestFinished } from "vitest";
import { emulated } from "./emulator.js";
import type { RunOptions } from "./run.js";

/** Starts a command in a process group of its own, which is killed when the current test ends. */
export function background(command: string[], { env, cwd }: RunOptions = {}) {
  const [program, ...args] = emulated(command);
  const child = spawn(program, args, { env: { ...process.env, ...env }, cwd, detached: true });
  const pid = child.pid as number;
  onTestFinished(() => {
    try {
      process.kill(-pid, "SIGKILL");
    } catch {
      // All of its processes have ended.
    }
  });
  let stderr = "";
  child.stderr.on("data", (chunk) => {
    stderr += chunk;
  });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  return {
    pid,
    stdin: child.stdin,
    /** The next line of stdout; undefined once it is closed. */
    nextLine: async () => (await lines.next()).value as string | undefined,
    ended: once(child, "close").then(([status, signal]) => ({ status, signal, stderr })),
  };
}
