// A launch's source as clang understands it, and the functions that its kernel can reach.
import type { Driver } from "../driver.js";
import type { Unit as CapturedUnit, Launch } from "../launch.js";
import { CannotCount, findClang, runClang } from "./clang.js";
import type { Place } from "./explanation.js";
import { deviceMacros, type Macros, type Preprocessed, preprocess } from "./preprocess.js";
import { bodyOf, calleeOf, childrenOf, constantTester, descendants, type Node, typeReader } from "./syntax.js";

export interface Unit extends Preprocessed {
  /** The source's own functions, with or without bodies. */
  declarations: Node[];
  /** By a declaration's id, the name that links it, which tells overloads apart. */
  keys: Map<string, string>;
  typeOf: ReturnType<typeof typeReader>;
  isConstant(node: Node): boolean;
  placeAt(offset: number): Place;
}

export interface Definition {
  key: string;
  unit: Unit;
  node: Node;
}

export interface ParsedProgram {
  units: Unit[];
  kernel: Definition;
  /** The kernel and all that it calls, by key. Static functions of different units may share one. */
  reached: Map<string, Definition[]>;
}

function languageOptions(text: string, { options }: CapturedUnit, macros: Macros): string[] {
  const version = Number(macros.get("__OPENCL_C_VERSION__") ?? 120);
  const lacking = macros.has("cl_khr_fp64") ? [] : ["cl_khr_fp64", "__opencl_c_fp64"];
  if (version >= 300 && !macros.has("__opencl_c_generic_address_space")) {
    lacking.push("__opencl_c_generic_address_space", "__opencl_c_pipes", "__opencl_c_device_enqueue");
  }
  return [
    `-cl-std=CL${(Math.min(version, 300) / 100).toFixed(1)}`,
    ...lacking.flatMap((feature) => ["-Xclang", `-cl-ext=-${feature}`]),
    ...(options.match(/-cl-single-precision-constant/) ?? []),
    // Only the full header, which is slow to read, declares the vendors' functions.
    ...(/\b(intel|amd|arm)_\w+\s*\(/.test(text) ? ["-cl-no-stdinc", "-include", "opencl-c.h"] : []),
  ];
}

function parseUnit(clang: string, launch: Launch, captured: CapturedUnit, macros: Macros): Unit {
  const preprocessed = preprocess(clang, launch, captured, macros);
  const { text, places } = preprocessed;
  const args = [...languageOptions(text, captured, macros), "-fsyntax-only", "-Xclang", "-ast-dump=json", "-"];
  let root: Node;
  try {
    root = JSON.parse(runClang(clang, args, launch.folder, text));
  } catch (error) {
    const named = (_: string, line: string) => Object.values(places[Number(line) - 1] ?? {}).join(":");
    throw new CannotCount((error as Error).message.replace(/<stdin>:(\d+):\d+/, named));
  }
  const lineAt = new Uint32Array(text.length + 1);
  for (let at = 0; at < text.length; at++) lineAt[at + 1] = lineAt[at] + Number(text[at] === "\n");
  const isOwnFunction = ({ kind, loc, isImplicit }: Node): boolean =>
    kind === "FunctionDecl" && !isImplicit && !(loc.expansionLoc ?? loc).includedFrom;
  const functions = [...descendants(root)].filter(isOwnFunction);
  return {
    ...preprocessed,
    declarations: childrenOf(root).filter(isOwnFunction),
    keys: new Map(functions.map(({ id, name, mangledName }) => [id, mangledName ?? name ?? id])),
    typeOf: typeReader(root),
    isConstant: constantTester(root),
    placeAt: (offset) => places[lineAt[offset]],
  };
}

/** @throws CannotCount without clang or the source, and a DriverError if the device cannot be asked for its macros. */
export async function parseProgram(driver: Driver, launch: Launch): Promise<ParsedProgram> {
  const other = launch.program.units.find(({ kind }) => kind !== "source");
  if (other) throw new CannotCount(`the program gave ${other.kind === "il" ? "IL" : "a binary"}, and not its source`);
  const clang = findClang();
  const units: Unit[] = [];
  for (const unit of launch.program.units) {
    units.push(parseUnit(clang, launch, unit, await deviceMacros(driver, launch, unit)));
  }
  const definitions = units.flatMap((unit) =>
    unit.declarations.filter(bodyOf).map((node) => ({ key: unit.keys.get(node.id) as string, unit, node })),
  );
  const kernel = definitions.find(({ node }) => node.name === launch.kernel);
  if (!kernel) throw new CannotCount(`clang finds no kernel ${launch.kernel} in the source`);

  const reached = new Map([[kernel.key, [kernel]]]);
  for (const callers of reached.values()) {
    for (const { unit, node } of callers) {
      for (const call of descendants(node)) {
        const key = call.kind === "CallExpr" ? unit.keys.get(calleeOf(call)?.id ?? "") : undefined;
        if (key === undefined || reached.has(key)) continue;
        const callees = definitions.filter((definition) => definition.key === key);
        if (callees.length) reached.set(key, callees);
      }
    }
  }
  return { units, kernel, reached };
}
