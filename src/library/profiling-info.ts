import type { Command, Stage, UserEvent } from "./types.js";

const codes = { CL_PROFILING_INFO_NOT_AVAILABLE: -7, CL_INVALID_VALUE: -30, CL_INVALID_EVENT: -58 } as const;

/** What clGetEventProfilingInfo would return, for both APIs. */
export class ProfilingInfoError extends Error {
  override name = "ProfilingInfoError";
  /** OpenCL's number for `code`. */
  readonly status: -7 | -30 | -58;

  constructor(
    readonly code: "CL_PROFILING_INFO_NOT_AVAILABLE" | "CL_INVALID_VALUE" | "CL_INVALID_EVENT",
    cause: string,
  ) {
    super(`${code}: ${cause}`);
    this.status = codes[code];
  }
}

const stages: Stage[] = ["queued", "submit", "start", "end", "complete"];
/** The other stages' values follow it. */
const CL_PROFILING_COMMAND_QUEUED = 0x1280;

const notAvailable = (cause: string) => new ProfilingInfoError("CL_PROFILING_INFO_NOT_AVAILABLE", cause);

/**
 * When a command reached a stage, in nanoseconds of its device's clock.
 * @param stage A name, or the value of CL_PROFILING_COMMAND_QUEUED, _SUBMIT, _START, _END or _COMPLETE.
 * @throws ProfilingInfoError unless that time is known and can be believed.
 */
export function profilingInfo(command: Command | UserEvent, stage: Stage | number): bigint {
  if (command?.kind !== "user-event" && !command?.stamps) {
    throw new ProfilingInfoError("CL_INVALID_EVENT", "that is not a command or a user event of a trace");
  }
  const name = stages.find((known, index) => stage === known || stage === CL_PROFILING_COMMAND_QUEUED + index);
  if (!name) throw new ProfilingInfoError("CL_INVALID_VALUE", `${String(stage)} is none of ${stages.join(", ")}`);
  if (command.kind === "user-event") throw notAvailable("a user event has no times");

  const { id, outcome, untimedReason, isDoubtful, stamps } = command;
  if (outcome === "unfinished") throw notAvailable(`command ${id} was not seen to finish`);
  if (outcome === "failed") throw notAvailable(`command ${id} failed`);
  if (outcome === "untimed") throw notAvailable(`command ${id} is untimed (${untimedReason})`);
  if (isDoubtful) throw notAvailable(`the times of command ${id} are in doubt`);
  const { ns, state } = stamps[name];
  if (ns === null)
    throw notAvailable(`the ${name} stamp of command ${id} is ${state === "measured" ? "not its own" : state}`);
  return ns;
}
