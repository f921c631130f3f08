import type { Loss, Report } from "../../analysis/report.js";
import { describeFailure } from "../../model/launched.js";
import { formatCount } from "../../model/units.js";
import { blockingSection, breakdownSection, criticalPathSection, findingSection, usageSections } from "./answers.js";
import { buildSection, failedBuildSections } from "./builds.js";
import { callSiteSection } from "./call-sites.js";
import { clockSection } from "./clocks.js";
import { commandBufferSections } from "./command-buffers.js";
import { bandwidthSection, commandSections } from "./commands.js";
import { errorSection } from "./errors.js";
import { functionSections } from "./functions.js";
import { kernelSection } from "./kernels.js";
import { leakSection } from "./leaks.js";
import { memorySections } from "./memory.js";
import { overheadSection } from "./overhead.js";
import { openCallSection, processSection, rankSection, timelineSection } from "./processes.js";
import { markSection, rangeSection } from "./ranges.js";
import type { Detail, Section } from "./section.js";
import { stageSections } from "./stages.js";
import { uploadSection } from "./uploads.js";

/** Every section that has something to say, in reading order. */
export function outline(report: Report, detail: Detail): Required<Section>[] {
  const sections: Section[] = [
    openCallSection(report, detail),
    breakdownSection(report),
    findingSection(report, detail),
    errorSection(report, detail),
    ...failedBuildSections(report, detail),
    rangeSection(report, detail),
    markSection(report, detail),
    callSiteSection(report, detail),
    ...functionSections(report, detail),
    blockingSection(report),
    ...commandSections(report, detail),
    bandwidthSection(report),
    uploadSection(report),
    kernelSection(report, detail),
    buildSection(report, detail),
    ...memorySections(report, detail),
    leakSection(report, detail),
    ...usageSections(report, detail),
    criticalPathSection(report, detail),
    ...commandBufferSections(report, detail),
    ...stageSections(report, detail),
    clockSection(report, detail),
    processSection(report, detail),
    ...(report.ranks ? [rankSection(report.ranks)] : []),
    timelineSection(report, detail),
    overheadSection(report),
    { title: "Missing from these figures", items: report.losses.map(describeLoss) },
    { title: "Notes", items: report.notes.map(({ message }) => message) },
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
