import { formatCount, formatShare } from "../../text/units.js";
import type { Flag, Kind } from "../engine/contents.js";
import { contents } from "./source.js";

export const WHOLE = contents.isPart ? "Exported part" : "Whole run";

export const kindNames: Record<Kind, string> = {
  kernel: "Kernel",
  transfer: "Transfer",
  "command-buffer": "Command buffer",
  sync: "Marker or barrier",
  other: "Command",
  launch: "Call that enqueues",
  wait: "Blocking call",
  polling: "Polling loop",
  build: "Call that builds",
  "start-up": "Start-up call",
  allocation: "Call that allocates or frees",
  call: "Call",
  queued: "Queued",
  submitted: "Submitted",
  range: "Range",
  mark: "Mark",
  sample: "Sample of the host",
  latency: "On the critical path",
  host: "On the critical path",
  busy: "Device",
  allocated: "Memory",
  gap: "Not recorded",
};

/** A sign for each flag, so that none rests on colour. */
export const flagSigns: Record<Flag, string> = {
  failed: "✕",
  unfinished: "!",
  untimed: "∅",
  doubtful: "?",
  open: "!",
  paused: "‖",
  "open-paused": "! ‖",
};

export const flagNames: Record<Flag, string> = {
  failed: "failed",
  unfinished: "unfinished",
  untimed: "untimed",
  doubtful: "doubtful",
  open: "never ended",
  paused: "with paused time",
  "open-paused": "never ended, with paused time",
};

/** For a share that lacks some work. It is rounded down, so that it stays true. */
export const formatLeastShare = (share: number) => `≥ ${formatShare(Math.floor(share * 1000) / 1000)}`;

/** By style. */
export const labels = contents.styles.map(
  ({ name, flag }) => `${flag ? `${flagSigns[flag]} ` : ""}${contents.names[name].label}`,
);

/** A time with the digits needed to tell it from one `stepNs` later, in the unit that suits `scaleNs`. */
export function formatMoment(ns: number, stepNs: number, scaleNs = ns): string {
  const power = Math.min(3, Math.max(0, Math.floor(Math.log10(Math.max(1, scaleNs)) / 3)));
  const decimals = Math.max(0, power * 3 - Math.floor(Math.log10(Math.max(1, stepNs))));
  const [units, fraction] = (Math.max(0, ns) / 1000 ** power).toFixed(decimals).split(".");
  const digits = fraction ? `.${decimals > 4 ? fraction.replace(/\d{3}(?=\d)/g, "$&\u2009") : fraction}` : "";
  return `${formatCount(Number(units))}${digits} ${["ns", "µs", "ms", "s"][power]}`;
}
