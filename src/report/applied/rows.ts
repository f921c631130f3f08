import type { Count } from "../../model/quantities.js";
import type { WorkSize } from "../../model/terms.js";

export interface AppliedFields {
  /** Only under --apply: each entry of the tuning file, with its counts over the whole run. */
  applied?: AppliedRow[];
}

/** One entry of a tuning file. */
export interface AppliedRow {
  /** The tuning file's name, without its folder. */
  file: string;
  /** The line on which the entry starts. */
  line: Count;
  /** The kernel's name. */
  kernel: string;
  /** The sizes of the launches that it is for. */
  workSize: WorkSize;
  /** What it changes: "local 1,128", "options" or "source". */
  changes: string[];
  /** Launches that ran with the change. */
  launches: Count;
  /** Launches that matched but ran unchanged, as the driver would not build or launch the change. */
  refused: Count;
}
