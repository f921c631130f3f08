// The library's name in LD_PRELOAD, which must be harmless to every program that inherits it. glibc replaces
// $PLATFORM with the processor's kind, so 32-bit programs get an empty library in place of an error message. musl takes
// the word literally, finds no file and says nothing, where the real library would keep the program from starting.
// A library that was built for musl lies at that literal path, and there glibc programs get an empty one.
import { existsSync, mkdirSync, renameSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { cacheFolder, fitsPreload, ownProcessor, type Processor, partsIn, processors } from "./locations.js";
import { empty64BitLibrary, isForMusl } from "./musl.js";
import { errorCode } from "./system-error.js";

/** What $PLATFORM can be, and the ELF machine and flags of the 32-bit programs. */
export const platforms = {
  "x86-64": { own: ["x86_64", "haswell", "xeon_phi"], narrow: ["i586", "i686"], machine: 3, flags: 0 },
  aarch64: { own: ["aarch64"], narrow: ["v8l"], machine: 40, flags: 0x05000000 },
};

export const preloadEntry = (library: string): string => partsIn(join(dirname(library), "$PLATFORM")).library;

/** The least that glibc loads: an ELF header, three segments, and a dynamic section with empty tables. */
export function empty32BitLibrary(processor: Processor): Uint32Array {
  const { machine, flags } = platforms[processor];
  const [headerBytes, segmentBytes, dynamicAt, dynamicBytes, tablesAt, fileBytes] = [52, 32, 148, 40, 188, 208];
  const [load, dynamic, stack, readWrite] = [1, 2, 0x6474e551, 6];
  const [sharedObject, hashTag, stringsTag, symbolsTag, symbolBytesTag] = [3, 4, 5, 6, 11];
  const words = new Uint32Array(fileBytes / 4);
  words.set([
    ...[0x464c457f, 0x010101, 0, 0, sharedObject | (machine << 16), 1, 0, headerBytes, 0, flags],
    ...[headerBytes | (segmentBytes << 16), 3, 0],
    ...[load, 0, 0, 0, fileBytes, fileBytes, readWrite, 65536],
    ...[dynamic, dynamicAt, dynamicAt, dynamicAt, dynamicBytes, dynamicBytes, readWrite, 4],
    // Without this segment, the program's stack would become executable.
    ...[stack, 0, 0, 0, 0, 0, readWrite, 16],
    ...[hashTag, tablesAt, stringsTag, tablesAt, symbolsTag, tablesAt, symbolBytesTag, 16],
  ]);
  return words;
}

function link(target: string, path: string): void {
  mkdirSync(dirname(path), { recursive: true });
  try {
    symlinkSync(target, path);
  } catch (error) {
    if (errorCode(error) !== "EEXIST") throw error;
  }
}

function place(content: NodeJS.ArrayBufferView, path: string): void {
  const partial = `${path}.${Math.random()}`;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(partial, content);
  renameSync(partial, path);
}

/** npm packs no links, so the first run makes them. Several may do so at once. */
export function addPlatformFolders(folder: string, processor = ownProcessor): void {
  const fileFor = (platform: string): string => partsIn(join(folder, platform)).library;
  const missing = (names: string[]) => names.map(fileFor).filter((path) => !existsSync(path));
  for (const path of missing(platforms[processor].narrow)) place(empty32BitLibrary(processor), path);
  for (const path of missing(platforms[processor].own)) {
    const forMusl = isForMusl(partsIn(folder).library);
    link(partsIn("..").library, forMusl ? fileFor("$PLATFORM") : path);
    if (forMusl) place(empty64BitLibrary(processor), path);
  }
}

/** A path to the library for which `preloadEntry` works. Only a folder of queuescope's own is added to. */
export async function preloadablePath(library: string, isInOwnFolder: boolean): Promise<string> {
  try {
    if (isInOwnFolder && fitsPreload(library)) {
      addPlatformFolders(dirname(library));
      return library;
    }
  } catch {
    // The installation is another user's, or is read-only.
  }
  const { createHash } = await import("node:crypto");
  const folder = join(cacheFolder(), `link-${createHash("sha256").update(library).digest("hex").slice(0, 16)}`);
  link(library, partsIn(folder).library);
  // A chosen library may be for a program in an emulator.
  for (const processor of processors) addPlatformFolders(folder, processor);
  return partsIn(folder).library;
}
