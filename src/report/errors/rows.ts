import type { Count, Integer } from "../../model/quantities.js";
import type { Api, CallSite } from "../../model/terms.js";
export interface ErrorsFields {
  /** Failed calls by function and error, most frequent first. */
  errors: ErrorRow[];
}

/** The calls of one function that failed in one way, over all processes. */
export interface ErrorRow {
  /** The API. */
  api: Api;
  /** The function. */
  name: string;
  /** What it returned; null where only totals were kept, or it has no code. */
  code: Integer | null;
  /** The error's name; null where only totals were kept. */
  error: string | null;
  /** How many calls. */
  count: Count;
  /** Where the first call was made. Known only under --stacks. */
  callSite: CallSite | null;
}
