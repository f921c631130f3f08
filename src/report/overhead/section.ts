import { largestFirst } from "../../math/arithmetic.js";
import { formatDuration, formatShare } from "../../text/units.js";
import type { Report } from "../report.js";
import type { Detail, Section } from "../section.js";
import { isFirstScreen } from "../section.js";

const NOTICEABLE_SHARE = 0.1;

function advice({ overhead }: Report): string {
  const { share, callsNs, detailNs, eventsNs, avoidableNs } = overhead;
  if (share <= NOTICEABLE_SHARE) return "";
  const parts: [ns: number, words: string][] = [
    [avoidableNs, "timing short commands: without --sample, that stays near 3% of the run"],
    [eventsNs - avoidableNs, "timing commands: --api-only leaves them out"],
    [detailNs, "--args, --stacks, --hash-transfers or --save-programs"],
    [callsNs - detailNs, "recording calls"],
  ];
  const large = largestFirst(parts, ([ns]) => ns).filter(([ns]) => ns * 5 >= callsNs + eventsNs);
  return large.map(([ns, words]) => ` ${formatShare(ns / (callsNs + eventsNs))} of it is for ${words}.`).join("");
}

export function describeOverhead(report: Report): string {
  const { totalNs, share } = report.overhead;
  return `Tracing added an estimated ${formatDuration(totalNs)} of work, ${formatShare(share)} of the wall time.${advice(report)}`;
}

export function overheadSection(report: Report, detail: Detail): Section {
  const isShown = !isFirstScreen(detail) || report.overhead.share > NOTICEABLE_SHARE;
  return { title: "Overhead", items: isShown ? [describeOverhead(report)] : [] };
}
