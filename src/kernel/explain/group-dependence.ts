import type { Driver } from "../driver.js";
import type { Launch } from "../launch.js";
import { mainUnit } from "../program.js";
import { DriverError } from "../protocol.js";
import { CannotCount } from "./clang.js";
import { parseProgram, type Unit } from "./program.js";
import { descendants, type Node, startOf } from "./syntax.js";

const harmlessQueries = /^get_(global_(id|size|offset|linear_id)|work_dim|image_\w+)$/;
const groupFunctions = /^get_|barrier|work_group|sub_group|group_events|^to_local$|^enqueue_|^__/;
const constants = /^__builtin_(inf|nan|huge_val|expect)/;

function dependence(node: Node, unit: Unit, hasBody: (key: string) => boolean): string | undefined {
  if (/^(ReqdWorkGroupSize|OpenCLIntelReqdSubGroupSize)Attr$/.test(node.kind ?? "")) return "requires a group size";
  if (node.kind === "GCCAsmStmt" || node.kind === "BlockExpr") return "holds assembly or a block";
  if (node.kind === "VarDecl" || node.kind === "ParmVarDecl") {
    return unit.typeOf(node.type).mentionsLocal ? `has local memory (${node.name})` : undefined;
  }
  if (node.referencedDecl?.kind !== "FunctionDecl") return undefined;
  const { id, name = "" } = node.referencedDecl;
  const key = unit.keys.get(id);
  if (key !== undefined) return hasBody(key) ? undefined : `calls ${name}, whose source is not there`;
  return groupFunctions.test(name) && !harmlessQueries.test(name) && !constants.test(name)
    ? `calls ${name}`
    : undefined;
}

/**
 * Why the kernel's results may depend on its work-group size, or null if nothing that it can reach lets them.
 * `options` replace those of the unit that defines the kernel.
 */
export async function groupDependence(launch: Launch, driver: Driver, options?: string): Promise<string | null> {
  const main = mainUnit(launch);
  const units = launch.program.units.map((unit) =>
    unit === main ? { ...unit, options: options ?? unit.options } : unit,
  );
  const program = await parseProgram(driver, { ...launch, program: { ...launch.program, units } }).catch((error) => {
    if (error instanceof CannotCount || error instanceof DriverError) return error.message;
    throw error;
  });
  if (typeof program === "string") return program;
  const { reached } = program;
  for (const { unit, node } of [...reached.values()].flat()) {
    for (const part of descendants(node)) {
      const reason = dependence(part, unit, (key) => reached.has(key));
      if (reason) return `${reason}, line ${unit.placeAt(startOf(part)).line}`;
    }
  }
  return null;
}
