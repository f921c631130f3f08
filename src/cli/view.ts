import type { Command } from "commander";

export function addViewCommand(program: Command) {
  program.command("view").action(() => program.error("this version has no 'view' command"));
}
