import type { Command } from "commander";

export function addPauseCommands(program: Command) {
  program.command("pause").action(() => program.error("this version has no 'pause' command"));
}
