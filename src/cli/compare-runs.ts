// Runs the two commands of `compare`, and leaves nothing half-done behind however that ends.

import { closeSync, existsSync, fstatSync, mkdirSync, mkdtempSync, openSync, readSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import { toText } from "../capture/bytes.js";
import type { CaptureSettings } from "../capture/environment.js";
import { readInheritedState } from "../capture/inherited.js";
import { requireLinux } from "../capture/locations.js";
import type { ProgramEnd } from "../capture/recording.js";
import type { RunningProgram } from "../capture/starter.js";
import { supervise } from "../capture/supervise.js";
import { systemReason } from "../capture/system-error.js";
import { onBothSides, type Sides, sideNames } from "../diff/conditions.js";
import type { RunSet } from "../diff/diff-runs.js";
import { sampleRun } from "../diff/run-sample.js";
import type { PartChoice } from "../read/selection.js";
import { summarize } from "../report/summarize.js";
import { Progress } from "./compare-progress.js";
import { mayRunOutOfMemory, reportFromReaderProcess } from "./reader-process.js";
import { onEndingSignal, signalName } from "./signals.js";
import { say } from "./terminal.js";

export interface Plan {
  commands: Sides<string>;
  runs: number;
  warmup: number;
  output?: string;
  /** Label each side with its command, whose variables and arguments can hold secrets. */
  includePrivate?: boolean;
  part: PartChoice;
  /** A tuning file applies only to the second command. */
  capture: CaptureSettings;
}

type Side = keyof Sides<unknown>;

const shownOutput = { bytes: 4096, lines: 20 };

/** A B, B A, A B and so on, so that neither a drift nor going first favours a side. */
const orderOf = (round: number) => (round % 2 === 0 ? sideNames : sideNames.toReversed());

function lastOutput(log: number): string {
  const { size } = fstatSync(log);
  const tail = Buffer.alloc(Math.min(size, shownOutput.bytes));
  readSync(log, tail, 0, tail.length, size - tail.length);
  const text = tail.toString().replaceAll("\t", "  ").trimEnd();
  const lines = text.split(/\r?\n/).slice(-shownOutput.lines);
  return text ? `; its output ended with:\n${lines.map((line) => `  ${line}`).join("\n")}` : "";
}

const reportOf = (folder: string, part: PartChoice) =>
  mayRunOutOfMemory([folder]) ? reportFromReaderProcess(folder, part) : summarize([folder], part);

function describeFailure({ exitCode, signal }: ProgramEnd) {
  if (signal === null) return exitCode ? `exited with status ${exitCode}` : undefined;
  return `was killed by ${signalName(signal) ?? `signal ${signal}`}`;
}

/** As we were given it: the script that starts Node changes `process.env`. */
function originalEnvironment(): NodeJS.ProcessEnv {
  const entries = readInheritedState().environment.map((entry) => toText(entry).split(/=(.*)/s, 2));
  return Object.fromEntries(entries);
}

function prepareOutput(output: string) {
  if (sideNames.some((side) => existsSync(join(output, side)))) {
    throw new Error(`${output} already holds a comparison; name another folder with -o, or remove it`);
  }
  try {
    mkdirSync(output, { recursive: true, mode: 0o700 });
  } catch (error) {
    throw new Error(`cannot keep the runs in ${output}: ${systemReason(error)}`);
  }
}

class Runner {
  stoppedBy?: NodeJS.Signals;
  /** The file names of the programs that were traced. */
  readonly programs: Sides<Set<string>> = { before: new Set(), after: new Set() };
  #running?: RunningProgram;
  readonly #env = originalEnvironment();

  constructor(
    private readonly plan: Plan,
    private readonly scratch: string,
  ) {}

  /** A second signal kills a command that ignored the first. */
  readonly stop = (signal: NodeJS.Signals) => {
    this.#running?.passOn(this.stoppedBy ? "SIGKILL" : signal);
    this.stoppedBy ??= signal;
  };

  /** Runs a command once. Its trace stays only if the run was whole and `keepIn` is given. */
  async sample(side: Side, keepIn?: string) {
    const command = this.plan.commands[side];
    const output = keepIn ?? join(this.scratch, "trace");
    const log = openSync(join(this.scratch, "output"), "w+");
    const onStart = (running: RunningProgram) => {
      this.#running = running;
      if (this.stoppedBy) running.passOn(this.stoppedBy);
    };
    let keeps = false;
    try {
      const options = { ...this.plan.capture, ...(side === "before" && { hooks: undefined }), output, env: this.#env };
      // Unlike dash, bash becomes a simple command, so a signal that is passed on reaches the program.
      const end = await supervise(["bash", "-c", command], { ...options, stdio: ["ignore", log, log] }, { onStart });
      this.#running = undefined;
      const failure = describeFailure(end);
      const report = failure || this.stoppedBy ? undefined : await reportOf(output, this.plan.part);
      // A signal that came meanwhile is heard when the event loop polls, which only the second turn is sure to follow.
      await nextTurn().then(nextTurn);
      if (this.stoppedBy || !report?.processes.length) {
        const empty = end.warnings[0] ? `left no trace: ${end.warnings[0]}` : "made no OpenCL or Level Zero call";
        throw new Error(`the comparison stopped, as '${command}' ${failure ?? empty}${lastOutput(log)}`);
      }
      const isUnchanged = options.hooks && !report.applied?.some((row) => row.launches);
      if (isUnchanged) throw new Error("the tuning file changed no launch; 'queuescope run --apply' shows why");
      for (const { program } of report.processes) this.programs[side].add(program);
      keeps = keepIn !== undefined;
      return sampleRun(report);
    } finally {
      closeSync(log);
      if (!keeps) rmSync(output, { recursive: true, force: true });
    }
  }
}

async function runAll({ commands, runs, warmup, output, includePrivate }: Plan, runner: Runner, progress: Progress) {
  for (let round = 0; round < warmup; round++) {
    for (const side of sideNames) {
      progress.warmUp(side);
      await runner.sample(side);
    }
  }
  const sides = onBothSides(commands, (label): RunSet => ({ label, runs: [] }));
  for (let round = 0; round < runs; round++) {
    const name = String(round + 1).padStart(String(runs).length, "0");
    for (const side of orderOf(round)) {
      progress.run(side, sides.before.runs.length + sides.after.runs.length);
      sides[side].runs.push(await runner.sample(side, output && join(output, side, name)));
    }
  }
  if (!includePrivate) for (const side of sideNames) sides[side].label = [...runner.programs[side]].sort().join(", ");
  return sides;
}

/** On Ctrl-C it cleans up, and then ends this process by the same signal. */
export async function runInTurns(plan: Plan): Promise<Sides<RunSet>> {
  requireLinux("compare");
  if (plan.output) prepareOutput(plan.output);
  const scratch = mkdtempSync(join(tmpdir(), "queuescope-compare-"));
  const runner = new Runner(plan, scratch);
  const progress = new Progress(plan.runs * 2);
  const stopListening = onEndingSignal(runner.stop);
  try {
    return await runAll(plan, runner, progress);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
    stopListening();
    progress.clear();
    if (runner.stoppedBy) {
      say(`interrupted${plan.output ? `; the finished runs are in ${plan.output}` : ""}`);
      process.kill(process.pid, runner.stoppedBy);
    }
  }
}
