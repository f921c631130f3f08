import { type Command, InvalidArgumentError, Option } from "commander";
import { plainJson } from "../output/json.js";
import { plainText } from "../text/plain-text.js";
import { stdout, write } from "./terminal.js";
import { parseTimeNs } from "./time-options.js";

/** The options of every command that runs a captured launch. */
export interface KernelFlags {
  format: "text" | "json";
  device?: string;
  /** In nanoseconds. */
  timeout: number;
}

export function parseLimitNs(text: string) {
  const ns = parseTimeNs(text);
  if (ns >= 1e6 && ns <= 86400e9) return ns;
  throw new InvalidArgumentError("Write a time between 1 ms and a day, such as 30s or 2min.");
}

export const formatOption = () =>
  new Option("-f, --format <format>", "how to print").choices(["text", "json"]).default("text");

export const defaultTimeoutNs = 60e9;

export const timeoutOption = () =>
  new Option("--timeout <time>", "time limit for each build or run of the kernel")
    .argParser(parseLimitNs)
    .default(defaultTimeoutNs, "60s");

export function parseTolerance(text: string) {
  const error = text.endsWith("%") ? Number(text.slice(0, -1)) / 100 : Number(text);
  if (/\d/.test(text) && error >= 0 && error < 1) return error;
  throw new InvalidArgumentError("Write a relative error below 1, such as 1e-4 or 0.1%.");
}

export function printResult({ format }: KernelFlags, json: unknown, lines: string[]) {
  write(stdout, format === "json" ? plainJson(json) : lines.map((line) => `${plainText(line)}\n`).join(""));
}

export const addKernelOptions = (command: Command) =>
  command
    .argument("<dir>", "the captured launch's folder")
    .option("--device <device>", "a part of a device's name, or its number in 'doctor', such as 0.1")
    .addOption(timeoutOption())
    .addOption(formatOption());

/** The code under src/kernel is loaded only here and by `import()`, so that other commands do not pay for it. */
export async function openLaunch(folder: string, { device, timeout }: KernelFlags) {
  const { requireLinux } = await import("../capture/locations.js");
  const { readLaunch } = await import("../kernel/read-launch.js");
  const { Driver } = await import("../kernel/driver.js");
  requireLinux("kernel");
  const launch = readLaunch(folder);
  return { launch, driver: new Driver(device ?? launch.device, timeout / 1e6) };
}
