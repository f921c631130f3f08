import type { Count, Nanoseconds } from "../../model/quantities.js";
import type { Api, CallSite, Estimate } from "../../model/terms.js";
export interface CallSitesFields {
  /** Time by place in the program, largest sum of host and device time first. Empty without --stacks. */
  callSites: CallSiteRow[];
}

/** The calls of one API function from one place in the program, over all processes. */
export interface CallSiteRow extends CallSite {
  /** The API of the function that was called. */
  api: Api;
  /** The API function. */
  name: string;
  /** How many calls were made. */
  calls: Count;
  /** Time inside these calls. */
  hostNs: Nanoseconds;
  /** The commands that they enqueued, without markers and barriers. */
  commands: Count;
  /** How many of those have times. */
  timed: Count;
  /** The device's own durations, over `timed`. */
  deviceNs: Nanoseconds;
  /** The device time including the launches that --sample passed over, if any. */
  estimate?: Estimate;
}
