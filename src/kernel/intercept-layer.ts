// Reads a folder that the OpenCL Intercept Layer has captured: Replay/Enqueue_N_KERNEL.
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { type Argument, launchFormat, type Manifest, type Memory, type Unit } from "./launch.js";

export const isInterceptFolder = (path: string) => existsSync(join(path, "worksizes.txt"));

/** In the order of their values, from CL_ADDRESS_NONE. */
const addressingModes = ["NONE", "CLAMP_TO_EDGE", "CLAMP", "REPEAT", "MIRRORED_REPEAT"];
const [firstAddressingMode, filterNearest] = [0x1130, 0x1140];

function samplerOf(text: string): Argument {
  const mode = addressingModes.indexOf(/ADDRESS_([A-Z_]+)/.exec(text)?.[1] ?? "CLAMP");
  const [normalized, isLinear] = [/TRUE/, /LINEAR/].map((word) => Number(word.test(text)));
  return { kind: "sampler", normalized, addressing: firstAddressingMode + mode, filter: filterNearest + isLinear };
}

export function readInterceptFolder(path: string): Manifest {
  const has = (file: string) => existsSync(join(path, file));
  const missing = (what: string): never => {
    throw new Error(`${path} is not a whole capture of the Intercept Layer: it lacks ${what}`);
  };
  const read = (file: string) => (has(file) ? readFileSync(join(path, file)) : missing(file));
  const lines = (file: string) => read(file).toString().trim().split(/\r?\n/);
  const numbers = (text = "") => text.trim().split(/\s+/).map(Number);
  const dump = (side: string, index: number) => {
    const name = has(side) && readdirSync(join(path, side)).find((name) => name.includes(`_Arg_${index}_`));
    return name ? join(side, name) : undefined;
  };

  const memories: Memory[] = [];
  const handles: string[] = [];
  const argumentAt = (index: number): Argument => {
    if (has(`Local${index}.txt`)) return { kind: "local", bytes: Number(lines(`Local${index}.txt`)[0]) };
    if (has(`Sampler${index}.txt`)) return samplerOf(lines(`Sampler${index}.txt`).join());
    const hex = read(`Argument${index}.bin`).toString("hex");
    const [imageFile, offsetFile] = [`Image_MetaData_${index}.txt`, `SVM_Arg_Offset_${index}.txt`];
    const before = dump("Pre", index);
    if (!before)
      return has(imageFile) || has(offsetFile) ? missing(`argument ${index} in Pre/`) : { kind: "value", hex };
    const { size } = statSync(join(path, before));
    const offset = has(offsetFile) ? Number(lines(offsetFile)[0]) : 0;
    if (!handles.includes(hex)) {
      const [width, height, depth, , , , dataType, order, type] = has(imageFile) ? lines(imageFile).map(Number) : [];
      const image = type ? { type, order, dataType, region: [width, height, depth] } : undefined;
      const after = dump("Post", index) ?? missing(`argument ${index} in Post/`);
      memories.push({
        kind: image ? "image" : "buffer",
        bytes: size,
        image,
        before,
        after: read(after).equals(read(before)) ? null : after,
      });
      handles.push(hex);
    }
    const memory = handles.indexOf(hex);
    if (offset) memories[memory].kind = "pointer";
    return { kind: "memory", memory, offset, bytes: size - offset };
  };

  const indices = readdirSync(path).flatMap((name) => /^(?:Argument|Local)(\d+)\./.exec(name)?.[1] ?? []);
  const count = Math.max(-1, ...indices.map(Number)) + 1;
  const types = has("ArgumentDataTypes.txt") ? lines("ArgumentDataTypes.txt") : [];
  const codes: [Unit["kind"], string][] = [
    ["source", "kernel.cl"],
    ["il", "kernel.spv"],
    ["binary", "DeviceBinary0.bin"],
  ];
  // For a program without source, some drivers give an empty string.
  const [kind, file] = codes.find(([, file]) => has(file) && read(file).length > 1) ?? missing("the program");
  const options = has("buildOptions.txt") ? lines("buildOptions.txt").join(" ") : "";
  const [global, local, offset] = lines("worksizes.txt").map(numbers);
  return {
    ...{ format: launchFormat, kernel: lines("kernelName.txt")[0], number: 1, device: null, run: null },
    ...{ global, local: local?.some(Boolean) ? local : null, offset: offset?.some(Boolean) ? offset : null },
    program: { identity: null, units: [{ kind, file, options, includes: [], constants: [] }], linkOptions: null },
    arguments: Array.from({ length: count }, (_, index) => ({
      type: types.length === count ? types[index] : undefined,
      ...argumentAt(index),
    })),
    memories,
  };
}
