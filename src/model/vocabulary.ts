// The names behind a trace's codes.
import { copiesAtCreation } from "../format/command-records.js";
import type { Trait } from "../format/generated/functions.js";
import { tracedFunctions } from "../format/generated/functions.js";
import { CallFlag, firstLevelZeroFunction, functionBits } from "../format/generated/layout.js";
import { FUNCTION_MASK } from "../format/words.js";

export type { CallBatch } from "../format/call-batch.js";
export { STAMPS } from "../format/command-records.js";
export type { PollingLoop } from "../format/decoder.js";
export {
  ApiCode,
  CallFlag,
  CommandFlag,
  DirectionCode,
  LossCode,
  MemoryFlag,
  NoticeCode,
  StageCode,
  StopCode,
  UploadCode,
} from "../format/generated/layout.js";
export type { Stored } from "../format/records.js";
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
  return kind === "mapping" || copiesAtCreation(id) ? "transfer" : kind;
});
export const commandKindOf = (functionId: number) => commandKinds[functionId];

/** What a call is for. From `run` on, they are kinds of step, which no function has by itself. */
export const Role = {
  other: 0,
  launch: 1,
  startUp: 2,
  build: 3,
  allocate: 4,
  free: 5,
  run: 6,
  /** The capture library's own work. */
  profiler: 7,
  /** The moments at which a callback began and returned. */
  entry: 8,
  exit: 9,
  wait: 10,
  poll: 11,
} as const;

export const hasTrait = (functionId: number, trait: Trait): boolean =>
  tracedFunctions[functionId]?.traits?.includes(trait) ?? false;

/** By function id. */
export const roles = Uint8Array.from({ length: 1 << functionBits }, (_, id) => {
  const role = (["launch", "startUp", "build", "allocate", "free"] as const).find((trait) => hasTrait(id, trait));
  return Role[role ?? "other"];
});

let idsByName: Map<string | undefined, number> | undefined;

/** For a function that a report names. */
export function namedFunctionHas(name: string, trait: Trait): boolean {
  idsByName ??= new Map(Object.entries(tracedFunctions).map(([id, traced]) => [traced?.name, Number(id)]));
  return hasTrait(idsByName.get(name) ?? 0, trait);
}

/** What a function makes, such as "buffer" or "event". */
export const objectTypeOf = (functionId: number): string => tracedFunctions[functionId]?.makes ?? "other object";

/** A wait with no timeout is a poll, and may be folded. */
export const isPoll = (detail: number): boolean =>
  hasTrait(functionOfCall(detail), "poll") ||
  (hasTrait(functionOfCall(detail), "wait") && !(detail & CallFlag.blocking));

/** Whether every such call has a stack under --stacks. */
export const hasCallSite = (detail: number): boolean => hasTrait(functionOfCall(detail), "stack") && !isPoll(detail);

/** False for maps and migrations: where memory is shared they take no time, so a bandwidth would mean nothing. */
export const movesItsBytes = (functionId: number): boolean =>
  tracedFunctions[functionId]?.command === "transfer" || copiesAtCreation(functionId);

export const revisionName = (packed: number): string => `${packed >>> 22}.${(packed >>> 12) & 0x3ff}.${packed & 0xfff}`;
