import type { Command } from "commander";

export function addSqlCommand(program: Command) {
  program.command("sql").action(() => program.error("this version has no 'sql' command"));
}
