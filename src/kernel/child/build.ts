import { openSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import koffi from "koffi";
import { words } from "../../doctor/probe/library.js";
import type { Launch, Unit, Variant } from "../launch.js";
import { compilerOptions, mainUnit } from "../program.js";
import { DriverError, type KernelFacts } from "../protocol.js";
import type { Device } from "./device.js";

const BUILD_LOG = 0x1183;
const SPILL = 0x4109;
const GROUP = { SIZE: 0x11b0, REQUIRED: 0x11b1, LOCAL_BYTES: 0x11b2, MULTIPLE: 0x11b3, PRIVATE_BYTES: 0x11b4 };

type Input = Omit<Unit, "file"> & { code: Buffer; first?: string };

/** The launch's units with the variant's changes. The working folder is the launch's. */
function inputsOf(launch: Launch, { source, sourceFile, options }: Variant): Input[] {
  const main = mainUnit(launch);
  const read = (unit: Unit): Input => ({ ...unit, code: readFileSync(unit.file) });
  const own: Input = main
    ? read(main)
    : { kind: "source", options: "", includes: [], constants: [], code: Buffer.of() };
  if (source !== undefined) {
    // The compiler's messages then name the user's file.
    const marker = sourceFile ? `#line 1 ${JSON.stringify(sourceFile)}\n` : "";
    // Not every driver understands quotes in its options, so the file's folder is named by a descriptor.
    const first =
      sourceFile && source.includes("include") ? `-I/proc/self/fd/${openSync(dirname(sourceFile), "r")}` : "";
    Object.assign(own, { kind: "source", code: Buffer.from(marker + source), constants: [], first });
  }
  own.options = options ?? own.options;
  return main ? launch.program.units.map((unit) => (unit === main ? own : read(unit))) : [own];
}

function create({ cl, context, handle }: Device, { kind, code, constants }: Input) {
  // A length of zero would mean "up to the first zero byte", so one is always there.
  const held = Buffer.concat([code], code.length + 4096);
  const [address, length] = [words(koffi.address(held)), words(code.length)];
  const create = {
    source: () => cl.create("clCreateProgramWithSource", context, 1, address, null),
    il: () => cl.create("clCreateProgramWithIL", context, held, code.length),
    binary: () => cl.create("clCreateProgramWithBinary", context, 1, words(handle), length, address, null),
  };
  const program = create[kind]();
  for (const { id, hex } of constants) {
    cl.call("clSetProgramSpecializationConstant", program, id, hex.length / 2, Buffer.from(hex, "hex"));
  }
  return program;
}

export interface Built {
  program: bigint;
  log: string;
}

export function build(device: Device, launch: Launch, variant: Variant): Built {
  const { cl, context, handle } = device;
  const { linkOptions } = launch.program;
  const logs: string[] = [];
  const settle = (program: bigint, status: number) => {
    const log = program ? device.text("clGetProgramBuildInfo", program, handle, BUILD_LOG) : "";
    if (status !== 0) throw new DriverError("build", `the build failed (${cl.statusName(status)})\n${log}`.trim());
    logs.push(log);
    return program;
  };
  const programs = inputsOf(launch, variant).map((input) => {
    const program = create(device, input);
    const common = [program, 1, words(handle), [input.first ?? "", ...compilerOptions(input)].join(" ").trim()];
    if (linkOptions === null) return settle(program, cl.status("clBuildProgram", ...common, null, null));
    if (input.kind === "binary") return program;
    return settle(program, cl.status("clCompileProgram", ...common, 0, null, null, null, null));
  });
  if (linkOptions === null) return { program: programs[0], log: logs[0] };
  const status = new Int32Array(1);
  const inputs = [programs.length, words(...programs)];
  const program = cl.pointer("clLinkProgram", context, 1, words(handle), linkOptions, ...inputs, null, null, status);
  return { program: settle(program, status[0]), log: logs.join("\n").trim() };
}

export function kernelFacts(device: Device, kernel: bigint, buildLog: string): KernelFacts {
  const numbers = (query: number) => device.numbers("clGetKernelWorkGroupInfo", kernel, device.handle, query);
  const required = numbers(GROUP.REQUIRED);
  return {
    buildLog,
    maxGroupSize: numbers(GROUP.SIZE)[0],
    preferredMultiple: numbers(GROUP.MULTIPLE)[0],
    requiredLocal: required[0] ? required : null,
    localBytes: numbers(GROUP.LOCAL_BYTES)[0],
    privateBytes: numbers(GROUP.PRIVATE_BYTES)[0],
    spillBytes: device.query("clGetKernelWorkGroupInfo", kernel, device.handle, SPILL).length
      ? numbers(SPILL)[0]
      : null,
  };
}
