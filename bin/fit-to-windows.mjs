// Runs before npm links the commands. On Windows npm writes a .cmd file that starts whatever a command's first line
// names, and there is no bash there, nor anything for it to note.
import { readFileSync, writeFileSync } from "node:fs";

for (const command of process.platform === "win32" ? ["queuescope.js", "cl_hot_functions.js"] : []) {
  const file = new URL(command, import.meta.url);
  writeFileSync(file, readFileSync(file, "utf8").replace(/^#!.*/, "#!/usr/bin/env node"));
}
