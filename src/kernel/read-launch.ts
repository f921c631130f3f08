// Reads a captured launch's folder, and checks all that a driver would otherwise trip over.
import { existsSync, readFileSync, statSync } from "node:fs";
import { isAbsolute, join, resolve } from "node:path";
import { isInterceptFolder, readInterceptFolder } from "./intercept-layer.js";
import { type Argument, type Launch, launchFormat, type Manifest, type Memory, manifestName } from "./launch.js";

const isCount = (value: unknown) => Number.isSafeInteger(value) && Number(value) >= 0;
const isText = (value: unknown) => typeof value === "string";
const isHex = (value: unknown) => isText(value) && /^([0-9a-f]{2})+$/.test(value);
const isListOf = <T>(list: T[], fits: (item: T) => boolean) =>
  Array.isArray(list) && list.every((item) => item !== null && fits(item));
const isInside = (name: unknown) => isText(name) && !isAbsolute(name) && !name.split("/").includes("..");

function fitsArgument(argument: Argument, memories: Memory[]) {
  if (![argument.name, argument.type].every((text) => text === undefined || isText(text))) return false;
  switch (argument.kind) {
    case "value":
      return isHex(argument.hex);
    case "local":
      return isCount(argument.bytes);
    case "sampler":
      return [argument.normalized, argument.addressing, argument.filter].every(isCount);
    case "memory": {
      const { memory, offset, bytes } = argument;
      return [memory, offset, bytes].every(isCount) && offset + bytes <= memories[memory]?.bytes;
    }
    default:
      return argument.kind === "null";
  }
}

const fitsMemory = ({ kind, bytes, image, before, after }: Memory) =>
  isCount(bytes) &&
  [before, after].every((file) => file === null || isInside(file)) &&
  (kind === "image"
    ? image?.region?.length === 3 && [image.type, image.order, image.dataType, ...image.region].every(isCount)
    : kind === "buffer" || kind === "pointer");

/** The first field that is missing or of the wrong shape. */
function wrongField(launch: Manifest) {
  const { program, global, device, run } = launch;
  const isSizes = (sizes: number[] | null) => !sizes || (isListOf(sizes, isCount) && sizes.length === global.length);
  const fits = {
    kernel: () => isText(launch.kernel),
    device: () => !device || (isText(device.name) && isText(device.platform)),
    global: () => isListOf(global, isCount) && global.length >= 1 && global.length <= 3,
    local: () => isSizes(launch.local),
    offset: () => isSizes(launch.offset),
    run: () => !run || [run.launches, run.kernelNs, run.runNs].every(Number.isFinite),
    memories: () => isListOf(launch.memories, fitsMemory),
    arguments: () => isListOf(launch.arguments, (argument) => fitsArgument(argument, launch.memories)),
    program: () =>
      program?.units?.length > 0 &&
      (program.linkOptions === null || isText(program.linkOptions)) &&
      (program.identity === null || isHex(program.identity)) &&
      isListOf(
        program.units,
        ({ kind, file, options, includes, constants }) =>
          ["source", "il", "binary"].includes(kind) &&
          isInside(file) &&
          isText(options) &&
          isListOf(includes, isInside) &&
          isListOf(constants, ({ id, hex }) => isCount(id) && isHex(hex)),
      ),
  };
  return Object.entries(fits).find(([, check]) => !check())?.[0];
}

function readManifest(path: string): Manifest {
  const file = join(path, manifestName);
  if (!existsSync(file)) {
    if (isInterceptFolder(path)) return readInterceptFolder(path);
    const what = existsSync(path) ? `holds no ${manifestName}` : "does not exist";
    throw new Error(`${path} ${what}; 'queuescope kernel capture' makes the folder of a launch`);
  }
  try {
    return JSON.parse(new TextDecoder().decode(readFileSync(file))) ?? {};
  } catch (error) {
    throw new Error(`${file} cannot be read: ${(error as Error).message}`);
  }
}

/** @throws an Error that names what is wrong with the folder. */
export function readLaunch(path: string): Launch {
  const manifest = readManifest(path);
  if (manifest.format > launchFormat) {
    throw new Error(
      `${path} has format ${manifest.format}, and this version reads ${launchFormat}; upgrade queuescope`,
    );
  }
  const wrong = manifest.format === launchFormat ? wrongField(manifest) : "format";
  if (wrong) throw new Error(`${path} is damaged: "${wrong}" is missing or wrong`);
  const requireFile = (file: string | null, bytes?: number) => {
    if (file === null) return;
    const size = statSync(join(path, file), { throwIfNoEntry: false })?.size;
    if (size === undefined) throw new Error(`${path} is damaged: ${file} is missing`);
    if (size !== (bytes ?? size)) throw new Error(`${path} is damaged: ${file} has ${size} bytes, and not ${bytes}`);
  };
  for (const { file } of manifest.program.units) requireFile(file);
  for (const { before, after, bytes } of manifest.memories)
    for (const file of [before, after]) requireFile(file, bytes);
  return { ...manifest, folder: resolve(path) };
}
