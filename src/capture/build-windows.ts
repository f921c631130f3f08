// Cross-compiles the library and the launcher that the package ships for Windows. Packing runs this.
import { buildForWindows, buildUnlessCurrent } from "./build.js";
import { windowsParts } from "./locations.js";

if (!process.env.QUEUESCOPE_PACK_WITHOUT_WINDOWS) buildUnlessCurrent(windowsParts, "windows", buildForWindows);
