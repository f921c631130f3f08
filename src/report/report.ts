import type { Nanoseconds } from "../model/quantities.js";
import type { CaptureSettings, DeviceRow, Loss, Note } from "../model/terms.js";
import type { AppliedFields } from "./applied/rows.js";
import type { BlockingCallsFields } from "./blocking-calls/rows.js";
import type { BreakdownFields } from "./breakdown/rows.js";
import type { BuffersFields } from "./buffers/rows.js";
import type { BuildsFields } from "./builds/rows.js";
import type { CallSitesFields } from "./call-sites/rows.js";
import type { ClocksFields } from "./clocks/rows.js";
import type { CommandBuffersFields } from "./command-buffers/rows.js";
import type { CommandsFields } from "./commands/rows.js";
import type { DeviceUsageFields } from "./device-usage/rows.js";
import type { ErrorsFields } from "./errors/rows.js";
import type { FindingsFields } from "./findings/rows.js";
import type { FunctionsFields } from "./functions/rows.js";
import type { HostFunctionsFields } from "./host-functions/rows.js";
import type { KernelsFields } from "./kernels/rows.js";
import type { LeaksFields } from "./leaks/rows.js";
import type { MemoryFields } from "./memory/rows.js";
import type { OverheadFields } from "./overhead/rows.js";
import type { PhasesFields } from "./phases/rows.js";
import type { ProcessesFields } from "./processes/rows.js";
import type { RangesFields } from "./ranges/rows.js";
import type { UploadsFields } from "./uploads/rows.js";
/**
 * A run's report, as `queuescope report --format json` prints it. Fields may be added, but are never renamed or
 * removed. Times are in nanoseconds.
 * @title queuescope report
 */
export interface Report
  extends ProcessesFields,
    FunctionsFields,
    CommandsFields,
    BuffersFields,
    CommandBuffersFields,
    ClocksFields,
    BreakdownFields,
    PhasesFields,
    DeviceUsageFields,
    BlockingCallsFields,
    CallSitesFields,
    HostFunctionsFields,
    FindingsFields,
    OverheadFields,
    ErrorsFields,
    BuildsFields,
    KernelsFields,
    MemoryFields,
    LeaksFields,
    UploadsFields,
    AppliedFields,
    RangesFields {
  /** The version of this layout. */
  version: 1;
  /**
   * The time from the first program's start to the last one's end, to now if one still runs, or else to its last
   * record.
   */
  wallNs: Nanoseconds;
  /** The text of --range, if given. `wallNs` is then the time for which such a range was open and recorded. */
  range?: string;
  /** Only under --steady. `wallNs` is then the length of the steady state. */
  steady?: true;
  /** Only under --from or --to: the part's bounds, from the trace's start. `wallNs` is then its length. */
  window?: {
    /** Where the part begins. */
    fromNs: Nanoseconds;
    /** Where it ends. */
    toNs: Nanoseconds;
  };
  /** How the run was recorded. Where processes differ, it holds what any of them had. */
  capture: CaptureSettings;
  /** The devices that other rows refer to. */
  devices: DeviceRow[];
  /** What is missing from the figures. Empty when nothing was lost. */
  losses: Loss[];
  /** What is needed to interpret the figures, although nothing is missing from them. */
  notes: Note[];
}
