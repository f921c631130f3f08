// The last step of `npm run build`: compiles the library and the launcher that the package ships.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildLauncher, buildLibrary, sourceDigest } from "./build.js";
import { CaptureError } from "./capture-error.js";
import { partsIn, requireSupportedSystem, shippedFolder } from "./locations.js";

const { library, launcher } = partsIn(shippedFolder);
const stamp = join(shippedFolder, "sources.digest");

try {
  requireSupportedSystem();
  const digest = sourceDigest();
  if (![library, launcher, stamp].every(existsSync) || readFileSync(stamp, "utf8") !== digest) {
    buildLibrary(library);
    buildLauncher(launcher);
    writeFileSync(stamp, digest);
  }
} catch (error) {
  if (!(error instanceof CaptureError)) throw error;
  console.error(`queuescope: ${error.message}`);
  process.exitCode = 1;
}
