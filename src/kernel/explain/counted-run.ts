// Builds the counted copy of a launch, and runs it once on the device.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import type { Driver } from "../driver.js";
import type { Launch } from "../launch.js";
import { optionWords } from "../program.js";
import type { Outputs } from "../protocol.js";
import { isForPreprocessor } from "./preprocess.js";
import type { Probes } from "./probes.js";
import { type ParsedProgram, parseProgram } from "./program.js";
import { type BufferArgument, layoutOf, prologue, type Recording, readRecording, recorderSource } from "./recorder.js";
import { rewrite } from "./rewrite.js";
import { childrenOf } from "./syntax.js";

export interface CountedRun extends Probes, Recording {
  program: ParsedProgram;
  /** How the copy's outputs compare with the captured ones. */
  outputs: Outputs;
}

function bufferArguments({ kernel: { unit, node } }: ParsedProgram, launch: Launch): BufferArgument[] {
  const parameters = childrenOf(node).filter(({ kind }) => kind === "ParmVarDecl");
  return parameters.flatMap(({ name, type: typeName }, index) => {
    const [argument, type] = [launch.arguments[index], unit.typeOf(typeName)];
    return name && type.isPointer && argument?.kind === "memory"
      ? { ...argument, name, space: type.pointee.space }
      : [];
  });
}

/** The copy needs more registers. Told the local size, a compiler keeps within what that size allows. */
function sizeAttribute({ kernel }: ParsedProgram, { local, global }: Launch): string {
  const isRequired = childrenOf(kernel.node).some(({ kind }) => kind === "ReqdWorkGroupSizeAttr");
  if (!local || isRequired || global.some((size, dimension) => size % local[dimension])) return "";
  return `__attribute__((reqd_work_group_size(${[...local, 1, 1].slice(0, 3)}))) `;
}

export async function countedRun(driver: Driver, launch: Launch, timeLimitMs?: number): Promise<CountedRun> {
  const program = await parseProgram(driver, launch);
  const buffers = bufferArguments(program, launch);
  const { texts, probes } = rewrite(program, sizeAttribute(program, launch), prologue(buffers));
  const layout = layoutOf(launch, probes);
  const folder = mkdtempSync(join(tmpdir(), "queuescope-counted-"));
  try {
    const units = launch.program.units.map((unit, index) => {
      const file = join(folder, `${index}.cl`);
      const recorder = recorderSource(launch, layout, buffers, texts[index].includes("_qs_generic"));
      writeFileSync(file, recorder + texts[index].replaceAll("__builtin_astype", "_QS_AS"), "latin1");
      const options = optionWords(unit.options).filter((word) => !isForPreprocessor(word) && word !== "-Werror");
      return { ...unit, file: relative(launch.folder, file), options: [...options, "-w"].join(" "), includes: [] };
    });
    const copy = { ...launch, program: { ...launch.program, units } };
    const { extra, outputs } = await driver.run(copy, { extra: [4 * layout.words] }, { check: true }, timeLimitMs);
    return { program, outputs: outputs as Outputs, ...probes, ...readRecording(extra[0], layout) };
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
