// The last step of `npm run build`: compiles the library and the launcher for this machine.
import { dirname } from "node:path";
import { buildShipped, removeStaleParts } from "./build.js";
import { CaptureError } from "./capture-error.js";
import { canCapture, linuxParts, onWindows, ownProcessor } from "./locations.js";
import { addPlatformFolders } from "./preload-path.js";

removeStaleParts();
try {
  // Elsewhere, what has been built so far can read traces.
  if (canCapture() && !onWindows) {
    buildShipped(ownProcessor);
    addPlatformFolders(dirname(linuxParts(ownProcessor).library));
  }
} catch (error) {
  if (!(error instanceof CaptureError)) throw error;
  console.error(`queuescope: ${error.message}`);
  process.exitCode = 1;
}
