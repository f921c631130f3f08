import { describeFailure } from "../model/run/launched.js";
import type { Loss } from "../model/terms.js";
import { formatCount } from "../text/units.js";
import { stagesTopic } from "./commands/topic.js";
import type { Report } from "./report.js";
import type { Detail, Section } from "./section.js";
import { isFirstScreen } from "./section.js";
import { topics } from "./topics.js";

/** Every section that has something to say, in reading order. */
export function outline(report: Report, detail: Detail): Required<Section>[] {
  const shown = topics.filter(
    (topic) => !isFirstScreen(detail) || topic.isOnFirstScreen || (topic === stagesTopic && detail.stages),
  );
  const notes = (severity: string) => report.notes.flatMap((note) => (note.severity === severity ? note.message : []));
  const sections: Section[] = [
    // A warning changes how to read all that follows.
    { title: "", items: notes("warning") },
    ...shown.flatMap((topic) => topic.sections(report, detail)),
    { title: "Missing from these figures", items: report.losses.map(describeLoss) },
    { title: "Notes", items: notes("info") },
  ];
  return sections
    .map(({ title, table = [], verbatim = [], remarks = [], items = [] }) => ({
      title,
      table,
      verbatim,
      remarks: remarks.filter(Boolean),
      items,
    }))
    .filter(
      ({ table, verbatim, remarks, items }) => table.length + verbatim.length + remarks.length + items.length > 0,
    );
}

export const describeLoss = ({ message, reason, count }: Loss) => `${reason} (${formatCount(count)}): ${message}`;

/** The whole report of a trace that has no process. Where something was lost, that is the likely cause. */
export function nothingCaptured({ launched, losses }: Report): string {
  const failure = describeFailure(launched);
  const nothing = `No OpenCL or Level Zero call was captured${failure ? `, and ${failure}` : ""}`;
  if (losses.length > 0) return `${nothing}; ${losses.map(describeLoss).join(" ")}`;
  return failure ? `${nothing}.` : `${nothing}: the program may have made none.`;
}
