import { describeFailure } from "../model/run/launched.js";
import { formatCount } from "../text/units.js";
import {
  blockingSection,
  breakdownSection,
  criticalPathSection,
  findingSection,
  usageSections,
} from "./breakdown/section.js";
import { buildSection, failedBuildSections } from "./builds/section.js";
import { callSiteSection } from "./call-sites/section.js";
import { clockSection } from "./clocks/section.js";
import { commandBufferSections } from "./command-buffers/section.js";
import { bandwidthSection, commandSections } from "./commands/section.js";
import { stageSections } from "./commands/stages.js";
import { errorSection } from "./errors/section.js";
import { functionSections } from "./functions/section.js";
import { kernelSection } from "./kernels/section.js";
import { leakSection } from "./leaks/section.js";
import { memorySections } from "./memory/section.js";
import { overheadSection } from "./overhead/section.js";
import { openCallSection, processSection, rankSection, timelineSection } from "./processes/section.js";
import { markSection, rangeSection } from "./ranges/section.js";
import type { Loss, Report } from "./report.js";
import type { Detail, Section } from "./section.js";
import { uploadSection } from "./uploads/section.js";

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
