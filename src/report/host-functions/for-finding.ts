import { Intervals } from "../../math/intervals.js";
import { bareName } from "../../model/symbols/call-site.js";
import type { ProcessPart } from "../../read/part.js";
import { shortName } from "../../text/kernel-name.js";
import { formatDuration } from "../../text/units.js";
import { IdleFunctions } from "./idle-functions.js";
import type { HostFunctionRow } from "./rows.js";
import { placeOf } from "./section.js";

const MOST_NAMED = 3;

const describe = (row: HostFunctionRow): string =>
  `${shortName(bareName(row.function), 48)} (${[placeOf(row), formatDuration(row.idleNs)].filter(Boolean).join(", ")})`;

/** device-idle's words on what ran in its gaps: a sentence for its message, or the end of its advice. */
export function nameHostCode(
  part: ProcessPart,
  gaps: Intervals,
  notIdle: Intervals,
): { about: string; advice: string } {
  const samples = part.hostSamples();
  if (!samples) return { about: "", advice: "; run with --cpu to see what it is" };
  const idle = new Intervals();
  for (const gap of gaps.inside(0, samples.stopNs)) for (const piece of notIdle.outside(...gap)) idle.append(...piece);
  const rows = new IdleFunctions().add(part, samples, idle).rows();
  const leastNs = Math.max(idle.total / 100, (rows[0]?.idleNs ?? 0) / 10);
  const named = rows.slice(0, MOST_NAMED).filter(({ idleNs }) => idleNs >= leastNs);
  const list = new Intl.ListFormat("en-GB").format(named.map(describe));
  return { about: list && ` The host ran ${list}.`, advice: "" };
}
