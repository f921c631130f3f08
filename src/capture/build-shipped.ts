// The last step of `npm run build`: compiles the library and the launcher that the package ships.
import { buildLauncher, buildLibrary, buildUnlessCurrent } from "./build.js";
import { partsIn, shippedFolder } from "./locations.js";
import { addPlatformFolders } from "./preload-path.js";

// Elsewhere, what has been built so far can read traces.
if (process.platform === "linux" && process.arch === "x64") {
  buildUnlessCurrent(partsIn(shippedFolder), "linux", ({ library, launcher }) => {
    buildLibrary(library);
    buildLauncher(launcher);
  });
  addPlatformFolders(shippedFolder);
}
