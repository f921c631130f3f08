import { constants } from "node:os";
import { join } from "node:path";
import { type Command, InvalidArgumentError, Option } from "commander";
import type { Tracer } from "../doctor/capture-check.js";
import type { Api, Device } from "../doctor/diagnosis.js";
import { onEndingSignal, signalName } from "./signals.js";
import { say, stderr, stdout, terminalColumns, write } from "./terminal.js";

interface DoctorFlags {
  format: "text" | "table" | "json";
  api?: Api;
  timeout: number;
  capture: boolean;
}

const apis: Api[] = ["opencl", "level-zero"];
const secondsPerUnit: Record<string, number> = { ms: 0.001, "": 1, s: 1, m: 60, min: 60 };

function parseApi(text: string): Api {
  if (/^(open)?cl$/i.test(text)) return "opencl";
  if (/^(level[-_ ]?(zero|0)|l0|ze)$/i.test(text)) return "level-zero";
  throw new InvalidArgumentError("Write opencl or level-zero.");
}

function parseTimeoutSeconds(text: string) {
  const [, amount, unit] = /^(\d*\.?\d+) *(ms|s|m|min|)$/.exec(text.trim().toLowerCase()) ?? [];
  const seconds = Number(amount) * secondsPerUnit[unit];
  if (seconds >= 0.001 && seconds <= 86400) return seconds;
  throw new InvalidArgumentError("Write a time between 1 ms and a day, such as 30, 30s or 2min.");
}

const trace: Tracer = async ({ command, stdio, folder, timeUp }) => {
  const { supervise } = await import("../capture/supervise.js");
  const { summarize } = await import("../report/summarize.js");
  const recording = await supervise(
    command,
    { output: join(folder, "trace"), stdio },
    {
      onStart: ({ passOn }) => {
        if (timeUp.aborted) passOn("SIGKILL");
        timeUp.addEventListener("abort", () => passOn("SIGKILL"));
      },
    },
  );
  const rows = recording.captured ? summarize([recording.folder]).commands : [];
  const work = rows.filter(({ kind }) => kind === "kernel" || kind === "transfer");
  const signal = signalName(recording.signal ?? 0);
  return {
    end: recording.exitCode ?? signal ?? `signal ${recording.signal}`,
    commands: work.reduce((total, row) => total + row.count, 0),
    timed: work.reduce((total, row) => total + row.timed, 0),
  };
};

async function doctor({ format, api, timeout, capture }: DoctorFlags) {
  const { requireLinux } = await import("../capture/locations.js");
  const { diagnose, exitStatus } = await import("../doctor/diagnose.js");
  requireLinux("doctor");
  // An orderly exit stops the running probe and removes its files.
  onEndingSignal((signal) => process.exit(128 + constants.signals[signal]));
  const watched = (await terminalColumns(stderr)) !== undefined;
  const diagnosis = await diagnose({
    apis: api ? [api] : apis,
    timeLimitMs: Math.round(timeout * 1000),
    tracer: capture ? trace : undefined,
    onDevice: ({ name }: Device) => watched && say(`probing ${name}`),
  });
  const { plainJson } = await import("../output/json.js");
  const { formatDiagnosis } = await import("./doctor-text.js");
  write(stdout, format === "json" ? plainJson(diagnosis) : formatDiagnosis(diagnosis, await terminalColumns(stdout)));
  process.exitCode = exitStatus(diagnosis);
}

const examples = `
Examples:
  queuescope doctor                      can each device's times be trusted?
  queuescope doctor --format table       one line a device
  queuescope doctor --api opencl --json  for a script or a bug report

Exit status: 0 no failure, 1 a check or the search for devices failed, 2 bad usage, 3 no device found.`;

export function registerDoctor(program: Command): void {
  program
    .command("doctor")
    .description("check each device's timestamps, and whether capture works on it")
    .addOption(new Option("-f, --format <format>", "how to print").choices(["text", "table", "json"]).default("text"))
    .addOption(new Option("--json", "the same as --format json").implies({ format: "json" }))
    .option("--api <api>", "check only opencl or level-zero devices", parseApi)
    .option("--timeout <seconds>", "time limit for each probe process", parseTimeoutSeconds, 30)
    .option("--no-capture", "do not try capture")
    .addHelpText("after", examples)
    .action(doctor);
}
