import type { Report } from "./report.js";

/** A steady state that is less of the run than this is hidden by the rest. */
const CLEAR_SHARE = 0.75;

/** What to try after the first screen. `trace` is how the user names the trace's folders. */
export function nextStep(
  { phases, findings, capture, wallNs, range, window, ...report }: Report,
  trace = "TRACE",
): string {
  if (range !== undefined || window || report.steady) return "add --details for more";
  const steady = phases.find(({ name }) => name === "steady");
  const [first] = findings;
  if (first && first.id !== "kernel-bound" && first.example && !capture.stacks) {
    return `run with --stacks for the lines, or see 'queuescope report ${trace} --details'`;
  }
  if (steady && steady.durationNs < wallNs * CLEAR_SHARE) {
    return `'queuescope report ${trace} --steady' for the main loop, or --details for more`;
  }
  return `'queuescope report ${trace} --details' for more, or 'view' for the timeline`;
}
