// The report, as texts for the page.

import { largestFirst } from "../../math/arithmetic.js";
import { breakdownSection } from "../../report/breakdown/section.js";
import { formatPlace } from "../../report/call-sites/place.js";
import { describeGain, findingSection } from "../../report/findings/section.js";
import { describeLoss, nothingCaptured, outline } from "../../report/outline.js";
import { headline, rankSection } from "../../report/processes/section.js";
import type { Report } from "../../report/report.js";
import { processNamer } from "../../report/section.js";
import { plainText } from "../../text/plain-text.js";
import { acrossRows, wholeColumns } from "../../text/table.js";
import { formatDuration, formatShare } from "../../text/units.js";
import type { Overview } from "../engine/contents.js";

function breakdownOf(report: Report): Overview["breakdown"] {
  const parts = largestFirst(Object.entries(report.breakdown ?? {}), ([, ns]) => ns);
  const rows = acrossRows(wholeColumns(breakdownSection(report, { details: true }).table ?? [])).slice(1);
  return rows.flatMap(([name, time, share], position) =>
    parts[position][1] > 0 ? { part: parts[position][0], name, time, share } : [],
  );
}

const MOST_OPEN_CALLS = 5;

/** Where a program crashed or hangs is the first thing to look at. */
function openCallsOf(report: Report): Overview["findings"] {
  const processName = processNamer(report);
  const calls = report.processes.flatMap(({ openCalls }, process) => openCalls.map((call) => ({ ...call, process })));
  return calls.slice(0, MOST_OPEN_CALLS).map(({ tid, function: name, sinceStartNs, process }) => ({
    ...{ id: "open call", gain: "", fix: "", place: "" },
    message: plainText(`Thread ${tid} of ${processName(process)} was still inside ${name} when the trace ended.`),
    examples: [{ process, startNs: sinceStartNs }],
  }));
}

/** Without those that the overview has in a form of its own. */
function sectionsOf(report: Report) {
  const shown = [breakdownSection(report, { details: true }).title, findingSection(report, {}).title];
  return outline(report, { details: true, stages: true }).filter(({ title }) => !shown.includes(title));
}

export function overviewOf(report: Report): Overview {
  const isEmpty = report.processes.length === 0;
  return {
    headline: plainText(isEmpty ? nothingCaptured(report) : headline(report)),
    breakdown: breakdownOf(report),
    findings: openCallsOf(report).concat(
      report.findings.map((finding) => ({
        id: finding.id,
        gain: describeGain(finding),
        message: plainText(finding.message),
        fix: plainText(finding.fix),
        place: plainText(
          [finding.previousCallSite, finding.callSite].flatMap((site) => (site ? formatPlace(site) : [])).join(" to ") +
            (finding.calledFrom ? `, called from ${formatPlace(finding.calledFrom)}` : ""),
        ),
        examples: finding.example ? [finding.example, ...finding.otherExamples] : [],
      })),
    ),
    phases: report.phases.map(({ name, startNs, durationNs, utilisation }) => {
      const figures = `${formatDuration(durationNs)}, device ${formatShare(utilisation)} busy`;
      return { name, fromNs: startNs, toNs: startNs + durationNs, figures };
    }),
    slowestRank: report.ranks ? plainText(rankSection(report.ranks).title) : "",
    warnings: [
      ...report.losses.map(describeLoss),
      ...report.notes.flatMap((note) => (note.severity === "warning" ? note.message : [])),
    ].map(plainText),
    notes: report.notes.map(({ message }) => plainText(message)),
    sections: (isEmpty ? [] : sectionsOf(report)).map(({ title, table, verbatim, remarks, items }) => ({
      title: plainText(title),
      table: { isLeft: table.map(({ left }) => left), rows: acrossRows(wholeColumns(table)) },
      verbatim: verbatim.map(plainText),
      remarks: remarks.map(plainText),
      items: items.map(plainText),
    })),
  };
}
