import type { Report } from "../../analysis/report.js";
import { formatDuration, formatShare } from "../../model/units.js";
import type { Section } from "./section.js";

const NOTICEABLE_SHARE = 0.1;

function advice({ overhead, notes }: Report): string {
  if (overhead.share <= NOTICEABLE_SHARE) return "";
  const isSampled = notes.some(({ id }) => id === "sampled");
  if (overhead.avoidableNs * 2 > overhead.totalNs) {
    return isSampled
      ? " A larger --sample would time fewer launches."
      : " Most of it is for timing short kernels: --sample 20 times one in twenty, and estimates their totals.";
  }
  const rest =
    overhead.callsNs > overhead.eventsNs ? "recording calls" : "timing transfers, which --api-only leaves out";
  return ` --sample would save ${formatDuration(overhead.avoidableNs)}; most of it is for ${rest}.`;
}

export function describeOverhead(report: Report): string {
  const { totalNs, share } = report.overhead;
  return `Tracing added an estimated ${formatDuration(totalNs)} of work, ${formatShare(share)} of the wall time.${advice(report)}`;
}

export const overheadSection = (report: Report): Section => ({ title: "Overhead", items: [describeOverhead(report)] });
