import { spawn } from "node:child_process";
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { broken, type Check, type Outcome, skip } from "./diagnosis.js";
import { decodeMessages, type Missing, type Task } from "./probe/protocol.js";

export interface Launch {
  command: string[];
  /** For the probe's descriptors 0 to 3. */
  stdio: ("ignore" | number)[];
  /** Empty but for the probe's messages, and removed afterwards. */
  folder: string;
  /** When it fires, the probe must be killed. */
  timeUp: AbortSignal;
}

/** Runs a probe to its end, and gives the name of the signal that ended it, or its exit status. */
export type Launcher = (launch: Launch) => Promise<string | number>;

export interface Probed<Steps> {
  values: Partial<Steps>;
  /** Why the probe did not finish. */
  stopped: string | null;
  /** Judges a step's value, or says why there is none. */
  check<Name extends keyof Steps & string>(step: Name, judge: (value: Steps[Name]) => Outcome): Check;
}

const plainLauncher: Launcher = ({ command: [program, ...args], stdio, timeUp }) =>
  new Promise((resolve, reject) => {
    const child = spawn(program, args, { stdio });
    child.on("error", reject).on("exit", (status, signal) => resolve(signal ?? status ?? 0));
    timeUp.addEventListener("abort", () => {
      // One that is stuck inside a kernel driver cannot even be killed, so we do not wait for it.
      child.kill("SIGKILL");
      child.unref();
      resolve("SIGKILL");
    });
  });

function readProbe<Steps>(text: string, whyStopped: (where: string) => string): Probed<Steps> {
  const values: Record<string, unknown> = {};
  const missing = new Map<string, Missing>();
  let where = "before its first call";
  let done = false;
  for (const message of decodeMessages(text)) {
    if ("done" in message) done = true;
    else if ("calling" in message) where = `in ${message.calling}`;
    else if ("value" in message) values[message.step] = message.value;
    else missing.set(message.step, message);
  }
  return {
    values: values as Partial<Steps>,
    stopped: done ? null : whyStopped(where),
    check(id, judge) {
      const reason = missing.get(id);
      if (reason) return { id, ...("skipped" in reason ? skip(reason.skipped) : broken(reason.failed)) };
      return { id, ...(id in values ? judge(values[id] as Steps[typeof id]) : skip("the probe did not get this far")) };
    },
  };
}

export async function runProbe<Steps>(task: Task, timeLimitMs: number, launcher = plainLauncher) {
  const folder = mkdtempSync(join(tmpdir(), "queuescope-doctor-"));
  const files = [join(folder, "stderr"), join(folder, "messages")];
  const descriptors = files.map((file) => openSync(file, "a"));
  const timer = new AbortController();
  const timeout = setTimeout(() => timer.abort(), timeLimitMs);
  const removeFolder = () => rmSync(folder, { recursive: true, force: true, maxRetries: 2 });
  const abandon = () => {
    timer.abort();
    removeFolder();
  };
  process.on("exit", abandon);
  try {
    const command = [process.execPath, fileURLToPath(new URL("probe/main.js", import.meta.url)), JSON.stringify(task)];
    const stdio: Launch["stdio"] = ["ignore", "ignore", ...descriptors];
    const end = await launcher({ command, stdio, folder, timeUp: timer.signal });
    const [stderr, messages] = files.map((file) => readFileSync(file, "utf8"));
    return readProbe<Steps>(messages, (where) => {
      if (timer.signal.aborted) return `the probe was still ${where} after ${timeLimitMs / 1000} s, and was stopped`;
      const lines = stderr.trim().split("\n");
      const said = lines.find((line) => /^\w*Error\b/.test(line)) ?? lines.at(-1);
      const how = typeof end === "string" ? `died of ${end}` : `exited with status ${end}`;
      return `the probe ${how} ${where}${said ? `: ${said.slice(0, 300)}` : ""}`;
    });
  } finally {
    clearTimeout(timeout);
    descriptors.forEach(closeSync);
    process.off("exit", abandon);
    removeFolder();
  }
}
