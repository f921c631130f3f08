import type { Index, Nanoseconds } from "../../model/quantities.js";
export interface ClocksFields {
  /** Clock alignment, for each process and device. */
  clocks: ClockRow[];
}

/** How one process placed one device's stamps on the host clock. */
export interface ClockRow {
  /** Index into `processes`. */
  process: Index;
  /** Index into `devices`. */
  device: Index;
  /**
   * `host-clock`: the device stamps with the host's own clock. `timer`: timer calls that agree with the events.
   * `events`: what enqueues and waits prove. `none`: no stamp could be placed.
   */
  method: "host-clock" | "timer" | "events" | "none";
  /** How far a placed stamp can be from the truth. Null when the trace bounds it on one side only. */
  errorBoundNs: Nanoseconds | null;
  /**
   * Device clock minus host clock at the first stamp. A decimal string, as it can pass 2^53.
   * @pattern ^-?[0-9]+$
   */
  offsetNs: string | null;
  /** The device clock's drift, positive when it runs fast. Null when the run is too short to tell. */
  driftPpm: number | null;
}
