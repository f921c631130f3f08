// Other builds of the capture library. Each takes many seconds, so all tests share them.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { buildLibrary, sourceDigest } from "../../src/capture/build.js";
import { root } from "./paths.js";

/** The path to give as QUEUESCOPE_LIBRARY. */
export function libraryBuiltWith(flag: string) {
  const library = join(root, "build", `${sourceDigest()}${flag.replace(/\W+/g, "-")}`, "libqueuescope.so");
  if (!existsSync(library)) buildLibrary(library, [flag, "-fno-sanitize-recover=all", "-fno-lto", "-O1", "-g"]);
  return library;
}
