// The names behind a trace's codes.
import { tracedFunctions } from "../format/generated/functions.js";
import { CallFlag, firstLevelZeroFunction, functionBits } from "../format/generated/layout.js";
import { FUNCTION_MASK } from "../format/words.js";

export type { CallBatch } from "../format/call-batch.js";
export {
  ApiCode,
  CallFlag,
  CaptureFlag,
  CommandFlag,
  LossCode,
  NoticeCode,
  StageCode,
  StopCode,
} from "../format/generated/layout.js";
export type { CallTotals, CommandTotals } from "../format/totals.js";
export { TraceError } from "../format/trace-error.js";

const backends = ["HOST", "CPU", "GPU", "ACCELERATOR", "CUSTOM"] as const;
const directions = [null, "host-to-device", "device-to-host", "device-to-device", "host-to-host", "fill"] as const;

export const backendName = (code: number) => backends[code] ?? "CUSTOM";
export const directionName = (code: number) => (code < directions.length ? directions[code] : "unknown");
export const functionName = (id: number): string => tracedFunctions[id]?.name ?? "unknown function";
export const apiOfFunction = (id: number) => (id < firstLevelZeroFunction ? "opencl" : "level-zero");

export const functionOfCall = (detail: number): number => detail & FUNCTION_MASK;
export const backendOfCall = (detail: number) => backendName((detail >>> functionBits) & 7);

const commandKinds = Array.from({ length: 1 << functionBits }, (_, id) => {
  const kind = tracedFunctions[id]?.command ?? "other";
  return kind === "mapping" ? "transfer" : kind;
});
export const commandKindOf = (functionId: number) => commandKinds[functionId];

const stackKinds = Array.from({ length: 1 << functionBits }, (_, id) => tracedFunctions[id]?.stack ?? "none");

/** Whether every such call has a stack under --stacks. A wait with no timeout is a poll, and may be folded. */
export function hasCallSite(detail: number): boolean {
  const kind = stackKinds[functionOfCall(detail)];
  return kind === "wait" ? (detail & CallFlag.blocking) !== 0 : kind !== "none" && kind !== "poll";
}

export function isPoll(detail: number): boolean {
  const kind = stackKinds[functionOfCall(detail)];
  return kind === "poll" || (kind === "wait" && !(detail & CallFlag.blocking));
}

/** False for maps and migrations: where memory is shared they take no time, so a bandwidth would mean nothing. */
export const movesItsBytes = (functionId: number): boolean => tracedFunctions[functionId]?.command === "transfer";

export const revisionName = (packed: number): string => `${packed >>> 22}.${(packed >>> 12) & 0x3ff}.${packed & 0xfff}`;
