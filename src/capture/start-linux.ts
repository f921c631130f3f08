import { closeSync, openSync } from "node:fs";
import { devNull } from "node:os";
import { toBytes } from "./bytes.js";
import type { Sampler } from "./cpu/perf-record.js";
import { type Destination, toEntries, tracingEnvironment, variableIn } from "./environment.js";
import { launchProgram } from "./launcher.js";
import { findNativeParts } from "./native-parts.js";
import { findProgram } from "./program.js";
import type { RecordOptions } from "./recording.js";
import type { Hooks, Starter } from "./starter.js";

function descriptorsFor({ stdio = "inherit" }: RecordOptions, { inherited }: Hooks, nothing: number) {
  if (inherited) return new Map(inherited.descriptors.map((descriptor) => [descriptor, descriptor]));
  const choices = typeof stdio === "string" ? [stdio, stdio, stdio] : stdio;
  return new Map(
    Array.from({ length: Math.max(3, choices.length) }, (_, theirs) => {
      const choice = choices[theirs] ?? "inherit";
      return [theirs, choice === "inherit" ? theirs : choice === "ignore" ? nothing : choice];
    }),
  );
}

export async function prepareOnLinux(
  command: (string | Buffer)[],
  options: RecordOptions,
  hooks: Hooks,
): Promise<Starter> {
  const { cwd } = options;
  const { inherited } = hooks;
  const entries = inherited?.environment ?? toEntries(options.env ?? process.env);
  const program = findProgram(command.map(toBytes), variableIn(entries, "PATH"), cwd);
  const { launcher, library } = await findNativeParts(options.env?.QUEUESCOPE_LIBRARY);

  async function start({ folder, owner }: Destination, description: string) {
    const nothing = openSync(devNull, "r+");
    let sampler: Sampler | undefined;
    const sample = async (pid: number) => {
      sampler = await (await import("./cpu/perf-record.js")).startSampling(pid, folder);
    };
    try {
      const environment = tracingEnvironment(entries, library, { folder, owner }, options);
      const descriptors = descriptorsFor(options, hooks, nothing);
      const state = { ignoredSignals: 0n, blockedSignals: 0n, ...inherited, environment, descriptors };
      const launch = { ...state, launcher, program, folder, owner, description, cwd };
      const fate = await launchProgram({ ...launch, beforeStart: options.cpu ? sample : undefined }, hooks);
      return { ...fate, whyNoSamples: await sampler?.save() };
    } finally {
      closeSync(nothing);
      sampler?.close();
    }
  }
  const variable = (name: string) => variableIn(entries, name);
  return { name: program.name, variable, start };
}
