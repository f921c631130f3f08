import { closeSync, openSync } from "node:fs";
import { devNull } from "node:os";
import { toBytes } from "./bytes.js";
import { toEntries, tracingEnvironment, variableIn } from "./environment.js";
import { launchProgram } from "./launcher.js";
import { findNativeParts } from "./native-parts.js";
import { findProgram, whyUntraceable } from "./program.js";
import type { RecordOptions, Starter } from "./record.js";

function descriptorsFor({ inherited, stdio = "inherit" }: RecordOptions, nothing: number) {
  if (inherited) return new Map(inherited.descriptors.map((descriptor) => [descriptor, descriptor]));
  const choices = typeof stdio === "string" ? [stdio, stdio, stdio] : stdio;
  return new Map(
    Array.from({ length: Math.max(3, choices.length) }, (_, theirs) => {
      const choice = choices[theirs] ?? "inherit";
      return [theirs, choice === "inherit" ? theirs : choice === "ignore" ? nothing : choice];
    }),
  );
}

export async function prepareOnLinux(command: (string | Buffer)[], options: RecordOptions): Promise<Starter> {
  const { inherited, cwd } = options;
  const entries = inherited?.environment ?? toEntries(options.env ?? process.env);
  const program = findProgram(command.map(toBytes), variableIn(entries, "PATH"), cwd);
  const { launcher, library } = await findNativeParts(options.env?.QUEUESCOPE_LIBRARY);

  async function start(folder: string, description: string) {
    const nothing = openSync(devNull, "r+");
    try {
      const environment = tracingEnvironment(entries, library, folder, options);
      const descriptors = descriptorsFor(options, nothing);
      const state = { ignoredSignals: 0n, blockedSignals: 0n, ...inherited, environment, descriptors };
      return await launchProgram({ ...state, launcher, program, folder, description, cwd }, options.onStart);
    } finally {
      closeSync(nothing);
    }
  }
  const variable = (name: string) => variableIn(entries, name);
  return { name: program.name, variable, start, whyUntraceable: whyUntraceable(program) };
}
