import { homedir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const runtimes = join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "queuescope-runtimes");

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const wine = "/usr/lib/wine/wine64";
export const wineServer = "/usr/lib/wine/wineserver";
export const node = join(runtimes, "node-windows/bin/node.exe");

/** Where npm installs the tarball. No code page has all of these letters. */
export const npmPrefix = join(root, "build/windows/Prögram Files 日本");
export const installed = join(npmPrefix, "node_modules/queuescope");

/** Drive Z is the root. */
export const onDriveZ = (path: string) => `Z:${path.replaceAll("/", "\\")}`;

export const wineEnv = {
  WINEPREFIX: join(runtimes, "wine"),
  WINEDEBUG: "-all",
  // Nothing is to be downloaded, shown or added to the desktop's menus.
  WINEDLLOVERRIDES: "mscoree,mshtml,winemenubuilder.exe,winedbg.exe=",
  WINEPATH: [npmPrefix, join(node, "..")].map(onDriveZ).join(";"),
  LC_ALL: "C.UTF-8",
  OCL_ICD_VENDORS: "/etc/OpenCL/vendors/pocl.icd",
};
