import { join } from "node:path";
import type { Command } from "commander";
import { packageRoot } from "../capture/locations.js";
import { stdout, write } from "./terminal.js";

export function addIncludeDirCommand(program: Command) {
  program
    .command("include-dir")
    .description("print the folder of queuescope.h, for ranges and pauses in your code")
    .addHelpText(
      "after",
      '\nExamples:\n  cc -I"$(queuescope include-dir)" app.c -lOpenCL\n  cp "$(queuescope include-dir)/queuescope.h" src/',
    )
    .action(() => void write(stdout, `${join(packageRoot, "include")}\n`));
}
