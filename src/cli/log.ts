import type { Command } from "commander";

export function addLogCommand(program: Command) {
  program.command("log").action(() => program.error("this version has no 'log' command"));
}
