import type { Api, Backend, CallStatistics } from "../../model/terms.js";
export interface FunctionsFields {
  /** API calls, largest total first. */
  functions: FunctionRow[];
}

/** One function's calls on one backend. */
export interface FunctionRow extends CallStatistics {
  /** The API. */
  api: Api;
  /** The type of the device behind the call's object. */
  backend: Backend;
  /** The function's name. */
  name: string;
  /**
   * The function's part of this backend's total, from 0 to 1.
   * @minimum 0
   * @maximum 1
   */
  share: number;
  /** The calls that wait for the device. Null where there were none. */
  blocking: CallStatistics | null;
  /** The other calls. Null where there were none. */
  nonBlocking: CallStatistics | null;
}
