// One entry of the log as a line of text.
import { type Call, CUT, type LogEntry, Text, type Value, type Values } from "../log/entries.js";
import { shortKernelName } from "../log/object-names.js";
import { withVariant } from "../model/objects/variants.js";
import { plainText, unprintable } from "../text/plain-text.js";
import { formatBytes, formatCount, formatDuration } from "../text/units.js";

type Style = "failure" | "device" | "event" | "plain";
const colours: Record<Style, string> = { failure: "31", device: "36", event: "33", plain: "" };
const MOST_COMMANDS = 4;

function valueText(value: Value): string {
  if (value === null) return "NULL";
  if (typeof value !== "object") return String(value);
  if (value instanceof Text) return JSON.stringify(value.text) + (value.isCut ? CUT : "");
  return Array.isArray(value) ? `[${value.map(valueText).join(", ")}]` : `{${labelled(value).join(", ")}}`;
}

/** A handle that says what it is needs no label. */
export const labelled = (values: Values): string[] =>
  Object.entries(values).map(([name, value]) =>
    typeof value === "string" && value.replace("-b", "B").startsWith(`${name}#`)
      ? value
      : `${name}=${valueText(value)}`,
  );

const callText = (call: Call): string =>
  `${call.function}(${call.arguments ? labelled(call.arguments).join(", ") : (call.object ?? "")})`;

const launchText = (values: Values | null): string =>
  values && Object.keys(values).length > 0
    ? ` with (${Object.entries(values)
        .map(([name, value]) => `${name}=${valueText(value)}`)
        .join(", ")})`
    : "";

function resultsText({ commands, outputs, created, error }: LogEntry & { type: "call" }): string {
  const made = commands.length > MOST_COMMANDS ? [`${commands.length} commands from ${commands[0]}`] : commands;
  const values = outputs ? labelled(outputs) : [];
  const results = [
    ...(error ? [error] : []),
    ...made,
    ...(created && !values.some((value) => value.includes(created)) ? [...values, created] : values),
  ];
  return results.length > 0 ? ` -> ${results.join(", ")}` : "";
}

function commandText(entry: LogEntry & { type: "command" }): string {
  const { workSize, bytes, direction, queue } = entry;
  const outcome = {
    timed: "ran",
    finished: "finished",
    failed: `failed${entry.error ? ` with ${entry.error}` : ""}`,
    unfinished: "was not seen to finish",
    untimed: `has no times (${entry.untimedReason})`,
  }[entry.outcome];
  const facts = [
    workSize && `global ${workSize.global.join("x")}`,
    workSize?.local && `local ${workSize.local.join("x")}`,
    bytes > 0 && formatBytes(bytes),
    direction,
    entry.from && `from ${entry.from}`,
    entry.to && `to ${entry.to}`,
    entry.childrenNs && `children ran for ${formatDuration(entry.childrenNs)}`,
    entry.isDoubtful && "times in doubt",
  ].filter(Boolean);
  return (
    [
      `  ${entry.command} ${withVariant(shortKernelName(entry.name), entry.variant)}${queue ? ` on ${queue}` : ""} ${outcome}`,
      ...facts,
    ].join(", ") + launchText(entry.kernelArguments)
  );
}

function endText({ how, exitCode, signal }: LogEntry & { type: "end" }): string {
  if (how === "exit") return `exited with status ${exitCode}`;
  if (how === "signal") return `was killed by ${signal}`;
  return how === "exec" ? "went on as another program" : "ended abruptly, at or after this time";
}

function describe(entry: LogEntry): [text: string, style: Style] {
  switch (entry.type) {
    case "call":
      return [
        `${entry.isNested ? "| " : ""}${callText(entry)}${resultsText(entry)}${entry.commands.length === 0 ? launchText(entry.kernelArguments) : ""}`,
        entry.error ? "failure" : "plain",
      ];
    case "open-call":
      return entry.hasProcessEnded
        ? [`${callText(entry)} never returned`, "failure"]
        : [`${callText(entry)} has not returned yet`, "event"];
    case "polls":
      return [`${entry.function}(${entry.object ?? ""}) begins ${formatCount(entry.calls)} more polls`, "plain"];
    case "command":
      return [commandText(entry), entry.outcome === "failed" ? "failure" : "device"];
    case "push":
    case "mark":
      return [`-- ${entry.type} ${JSON.stringify(entry.name)}`, "event"];
    case "open-range":
    case "pop": {
      const paused = entry.pausedNs ? `, paused for ${formatDuration(entry.pausedNs)} of that time` : "";
      if (entry.type === "open-range") return [`-- ${JSON.stringify(entry.name)} was never popped${paused}`, "event"];
      return [`-- pop ${entry.name === null ? "without a push" : JSON.stringify(entry.name)}${paused}`, "event"];
    }
    case "pause":
      return ["-- recording paused", "event"];
    case "resume":
      return ["-- recording resumed", "event"];
    case "gap":
      return ["-- records after this are damaged or missing", "failure"];
    case "stop":
      return ["-- the timeline stopped: later calls are only in the report's totals", "failure"];
    case "end":
      return [`-- the process ${endText(entry)}`, entry.exitCode === 0 || entry.how === "exec" ? "event" : "failure"];
  }
}

/** Seconds from the trace's start, process and thread, duration, and what happened. */
export function logLine(entry: LogEntry, hasColour: boolean): string {
  const { timeNs, pid, rank, tid } = entry;
  const [text, style] = describe(entry);
  const who = `${rank === null ? "" : `r${rank} `}${pid}/${tid ?? "-"}`;
  const duration = "durationNs" in entry && entry.durationNs !== null ? formatDuration(entry.durationNs) : "";
  const line = `${(timeNs / 1e9).toFixed(9).padStart(12)}  ${who.padEnd(15)} ${duration.padStart(8)}  ${plainText(text)}`;
  return hasColour && colours[style] ? `\x1b[${colours[style]}m${line}\x1b[0m\n` : `${line}\n`;
}

const escaped = (text: string): string =>
  text.replace(/./gs, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);

export const jsonLine = (value: object): string => `${JSON.stringify(value).replace(unprintable, escaped)}\n`;
