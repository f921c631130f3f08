import type { Command } from "commander";
import { addReportOptions, parseWholeNumber, printReport, type ReportFlags } from "./report-options.js";
import { letGoOf, stderr, stdin, stdout } from "./terminal.js";

async function report(folders: string[], flags: ReportFlags) {
  await printReport(stdout, folders, flags);
  // A pager may have taken over the terminal by now.
  [stdin, stderr].forEach(letGoOf);
}

const examples = `
Examples:
  queuescope report trace --all --stages
  queuescope report trace --format json >report.json
  queuescope report node1 node2 --rank 3`;

export function addReportCommand(program: Command) {
  const command = program
    .command("report")
    .description("print the report of a saved trace, or of several merged")
    .argument("<dir...>", "trace folders")
    .addHelpText("after", examples);
  addReportOptions(command).option("--pid <pid>", "only this process", parseWholeNumber).action(report);
}
