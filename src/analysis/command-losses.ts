import type { Caveats } from "../read/caveats.js";
import type { CommandRow } from "../report/report.js";
import { demangle, shortName } from "../text/kernel-name.js";

/** Only sums can tell these: a command that was in flight when the timeline stopped has its end in the totals. */
export function addCommandLosses(caveats: Caveats, rows: CommandRow[]): void {
  for (const { name, unfinished, failed, doubtful } of rows) {
    if (unfinished > 0) caveats.lose("unfinished-commands", unfinished, shortName(demangle(name), 48));
    caveats.lose("failed-commands", failed);
    caveats.lose("doubtful-times", doubtful);
  }
}
