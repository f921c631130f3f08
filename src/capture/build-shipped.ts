// The last step of `npm run build`: compiles the library and the launcher that the package ships.
import { dirname } from "node:path";
import { buildForLinux, buildUnlessCurrent } from "./build.js";
import { canCapture, linuxParts, onWindows, ownProcessor } from "./locations.js";
import { addPlatformFolders } from "./preload-path.js";

// Elsewhere, what has been built so far can read traces.
if (canCapture() && !onWindows) {
  const parts = linuxParts(ownProcessor);
  buildUnlessCurrent(parts, "linux", () => buildForLinux(ownProcessor, parts));
  addPlatformFolders(dirname(parts.library));
}
