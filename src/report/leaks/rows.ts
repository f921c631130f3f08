import type { Bytes, Count } from "../../model/quantities.js";
import type { Api, CallSite } from "../../model/terms.js";
export interface LeaksFields {
  /** Objects never released by processes that exited, most bytes first. Null where no process could be checked. */
  leaks: LeakRow[] | null;
}

/** Objects of one type from one place that were never released, over all processes that exited. */
export interface LeakRow {
  /** The API. */
  api: Api;
  /** The type, such as "buffer", "image", "device allocation", "event" or "kernel". */
  type: string;
  /** How many objects. */
  count: Count;
  /** Their memory; null for a type that has none of its own. */
  bytes: Bytes | null;
  /** Where they were made. Known only under --stacks. */
  callSite: CallSite | null;
}
