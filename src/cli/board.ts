import { resolve } from "node:path";
import { type Command, Option } from "commander";
import { type Processor, processors } from "../capture/locations.js";
import { addCaptureOptions, type CaptureFlags, captureSettings, parseFolder } from "./capture-options.js";

async function writeFolder(flags: CaptureFlags & { output: string; processor: Processor }, command: Command) {
  const { writeBoardFolder } = await import("../capture/board.js");
  const switches = command.options
    .filter((option) => option.isBoolean())
    .map((option) => ({
      flag: option.flags,
      description: option.description,
      setting: { [option.attributeName()]: true },
    }));
  writeBoardFolder(resolve(flags.output), flags.processor, switches, await captureSettings(flags));
}

const example = `
Example:
  queuescope board -o kit --processor aarch64
  scp -r kit board: && ssh board kit/record -o trace --stacks ./app && scp -r board:trace .
  mkdir trace/sysroot && scp board:app trace/sysroot
  queuescope report trace

Capture options given here hold for every run. 'record' also takes those without a value.`;

export function addBoardCommand(program: Command) {
  const command = program
    .command("board")
    .description("write a folder that records programs on another machine, without Node")
    .requiredOption("-o, --output <dir>", "the folder to write, and then to copy there", parseFolder)
    .addOption(new Option("--processor <name>", "that machine's processor").choices(processors).makeOptionMandatory())
    .addHelpText("after", example);
  addCaptureOptions(command).action(writeFolder);
}
