import type { Command } from "commander";
import { parseFolder } from "./capture-options.js";
import { say } from "./terminal.js";

const examples = `
Example:
  queuescope run --start-paused -o trace -- ./server &
  queuescope resume trace
  ./send-requests
  queuescope pause trace
  queuescope report trace`;

async function steer(folder: string, toPause: boolean) {
  const { switchRecording } = await import("../capture/control-file.js");
  const { otherHosts } = await switchRecording(folder, toPause);
  say(`recording in ${folder} is ${toPause ? "paused" : "on"}`);
  if (otherHosts.length === 0) return;
  const hosts = otherHosts.length === 1 ? otherHosts[0] : `${otherHosts[0]} and ${otherHosts.length - 1} more`;
  say(`processes on other hosts (${hosts}) follow only once the file system shows them the change`);
}

export function addPauseCommands(program: Command) {
  const descriptions = { pause: "stop recording a program that is running", resume: "start recording it again" };
  for (const [name, description] of Object.entries(descriptions)) {
    program
      .command(name)
      .description(description)
      .argument("<dir>", "the folder that the run is writing to", parseFolder)
      .addHelpText("after", examples)
      .action((folder: string) => steer(folder, name === "pause"));
  }
}
