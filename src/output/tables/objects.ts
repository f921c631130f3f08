import type { TracedProcess } from "../../model/run/trace.js";
import { functionName, MemoryFlag } from "../../model/vocabulary.js";
import { bufferGroupsOf } from "../../report/buffers/groups.js";
import { demangle } from "../../text/kernel-name.js";
import { boolean, int32, int64, type TableScope, table, text } from "./columns.js";

/** Older traces name a kernel only in its commands. */
function kernelRows(process: TracedProcess, { events }: TableScope) {
  const { operations, process: model } = events.load(process);
  const { names, programs } = model;
  const launched = operations.flatMap(({ operation }) => (operation.kind === "kernel" && operation.nameId) || []);
  const ids = new Set([
    ...programs.programsByName.keys(),
    ...programs.kernels.map(({ nameId }) => nameId),
    ...launched,
  ]);
  return [...ids]
    .sort((a, b) => a - b)
    .map((id) => {
      const [name, program] = [names.get(id) ?? `unknown kernel ${id}`, programs.programOf(id)];
      return { id, name, program, variant: programs.variants.labelOf(name, program) };
    });
}

export const kernels = table("one row for each kernel: a name in one program", kernelRows, {
  kernel: int64((kernel) => kernel.id),
  name: text((kernel) => kernel.name),
  display_name: text((kernel) => demangle(kernel.name)),
  program: text((kernel) => kernel.program),
  variant: text((kernel) => kernel.variant),
});

const programRows = (process: TracedProcess, { events }: TableScope) =>
  events.load(process).process.programs.all.values();

export const programs = table("what each program or module was built from", programRows, {
  program: text((program) => program.id),
  source_hash: text((program) => program.sourceHash),
  options: text((program) => program.options),
  settings: text((program) => program.settings.join(" ")),
  inputs: text((program) => program.inputs.join(" ") || null),
});

function* bufferRows(process: TracedProcess, { events }: TableScope) {
  const part = events.load(process);
  const [all, groups] = [part.process.allocations, bufferGroupsOf(part)];
  for (const [row, id] of all.id.entries()) yield { all, row, id, group: groups.get(id) };
}

export const buffers = table("one row for each buffer, image or allocation, with its name in the report", bufferRows, {
  buffer: int64(({ id }) => id),
  name: text(({ group }) => group?.name ?? null),
  kind: text(({ group }) => group?.kind ?? null),
  function: text(({ all, row }) => functionName(all.functionId[row])),
  bytes: int64(({ all, row }) => all.bytes[row]),
  is_on_host: boolean(({ all, row }) => (all.flags[row] & MemoryFlag.host) !== 0),
  device: int32(({ all, row }) => all.device[row] || null),
  stack: int32(({ all, row }) => all.stack[row] || null),
  made_ns: int64(({ all, row }, { originNs }) => originNs + all.madeNs[row]),
  freed_ns: int64(({ all, row }, { originNs }) => originNs + all.freedNs[row]),
});
