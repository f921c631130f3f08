// Samples a run with the system's perf. It attaches to the launcher before the program exists, and the kernel hands its
// counters down, so nothing enters the program and its parent stays the same.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, fstatSync, openSync, readFileSync, rmSync, statfsSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { CaptureError } from "../capture-error.js";
import { untracedEnvironment } from "../locations.js";
import { errorCode, systemReason } from "../system-error.js";
import { saveSamples } from "./perf-script.js";

/** Not a round number, so that it keeps no step with the program's timers. */
const PERIOD_NS = 1_997_000;
/** perf copies this much of the stack for each sample, and unwinds it afterwards. */
const STACK_BYTES = 16_384;
const MOST_RAW_BYTES = 4 * 2 ** 30;
const READY = "sampling has begun";
/** perf starts its command once it is sampling, and ends when that ends. This one outlives no perf. */
const companion = `exec 3>&-; echo ${READY} >&2; while kill -0 $PPID 2>/dev/null; do sleep 1; done`;

/** Neither the user's settings nor the network have a part in it. */
const perfEnvironment = () => ({
  ...process.env,
  ...untracedEnvironment,
  ...{ PERF_CONFIG: "/dev/null", DEBUGINFOD_URLS: "", LC_ALL: "C" },
});

/** A file without a name is gone with its last descriptor, however the run ends. */
function openNameless(folder: string): number {
  const path = join(folder, `${process.pid}-${Math.random().toString(16).slice(2)}.perf`);
  const descriptor = openSync(path, "wx+", 0o600);
  rmSync(path);
  return descriptor;
}

const INSTALL = "on Debian: sudo apt install linux-perf; on Ubuntu: sudo apt install linux-tools-$(uname -r)";

function whyPerfFailed(messages: string): string {
  if (/perf_event_paranoid|No permission|not permitted|Permission denied/i.test(messages)) {
    return (
      "--cpu needs perf events, which this system forbids; allow them with: sudo sysctl kernel.perf_event_paranoid=2 " +
      "(a container also needs --cap-add PERFMON)"
    );
  }
  if (/perf not found for kernel/.test(messages)) return `--cpu needs the perf of this kernel; ${INSTALL}`;
  return `--cpu needs perf, which could not start: ${messages.trim().split("\n").slice(0, 3).join(" ")}`;
}

export interface Sampler {
  /** Stops sampling, and writes the samples into the trace. Gives the reason if it could not. */
  save(): Promise<string | undefined>;
  close(): void;
}

const hasEnded = (child: ChildProcess): boolean => child.exitCode !== null || child.signalCode !== null;

/** Samples a process and all that it starts from now on. @throws CaptureError if perf is missing or forbidden. */
export async function startSampling(pid: number, folder: string): Promise<Sampler> {
  // The raw samples hold copies of the program's stack.
  const [raw, messages] = [openNameless(folder), openNameless(folder)];
  const said = () => readFileSync(`/dev/fd/${messages}`, "utf8");
  const { bavail, bsize } = statfsSync(folder);
  const mostBytes = Math.ceil(Math.min(MOST_RAW_BYTES, (bavail * bsize) / 2) / 1024) * 1024;
  const words = [
    ...["record", "--no-buildid", "--no-buildid-cache", "--no-bpf-event", "--output=/dev/fd/3"],
    ...["--event=cpu-clock", `--count=${PERIOD_NS}`, "--clockid=CLOCK_MONOTONIC_RAW"],
    // Asking for the kernel's frames too would need privileges.
    ...[`--call-graph=dwarf,${STACK_BYTES}`, "--user-callchains"],
    ...[`--max-size=${mostBytes / 1024}K`, `--pid=${pid}`],
  ];
  // In a session of its own, it hears none of the signals that are meant for the program.
  const perf = spawn("perf", [...words, "--", "/bin/sh", "-c", companion], {
    env: perfEnvironment(),
    stdio: ["ignore", "ignore", messages, raw],
    detached: true,
  });
  const close = () => {
    if (perf.pid) perf.kill("SIGINT");
    [raw, messages].forEach(closeSync);
  };
  try {
    await once(perf, "spawn").catch((error) => {
      const isMissing = errorCode(error) === "ENOENT";
      throw new CaptureError(
        isMissing ? `--cpu needs perf, which is not installed; ${INSTALL}` : whyPerfFailed(systemReason(error)),
      );
    });
    for (; !said().includes(READY); await sleep(10)) if (hasEnded(perf)) throw new CaptureError(whyPerfFailed(said()));
  } catch (error) {
    close();
    throw error;
  }

  async function save() {
    try {
      if (!hasEnded(perf) && perf.kill("SIGINT")) await once(perf, "exit");
      const isCutShort = fstatSync(raw).size >= mostBytes;
      await saveSamples({ raw, folder, periodNs: PERIOD_NS, isCutShort, env: perfEnvironment() });
    } catch (error) {
      return `the samples of --cpu are lost: ${systemReason(error)}`;
    }
  }
  return { save, close };
}
