// Sets a kernel's rates against the device's peaks, and says what bounds it.
import { sum } from "../../math/arithmetic.js";
import { counted, formatShare } from "../../text/units.js";
import type { Counts, Distinct, Explanation, Operations, Peaks, Rate, Roofline } from "./explanation.js";

/** From this share of a peak, that peak is what holds a kernel back. */
const NEAR = 0.5;
/** A GPU hides its latencies only with about this many work-items for each compute unit. */
const GPU_ITEMS = 256;
/** A launch that does nothing takes a few microseconds. */
const BRIEF_NS = 10_000;

export interface Measured {
  device: Explanation["device"];
  medianNs: number;
  items: number;
  groups: number | null;
  counts: Counts | null;
  distinct: Distinct;
  peaks: Peaks;
}

function rate(perSecond: number, peak: number): Rate {
  const peakPerSecond = Math.max(peak, perSecond);
  return { perSecond, peakPerSecond, share: perSecond / peakPerSecond };
}

/** Data that fits a cache can be read faster than memory allows. */
function bandwidthFor(footprintBytes: number, { bandwidths }: Peaks): number {
  const from = bandwidths.findIndex(({ bytes }) => 2 * bytes > footprintBytes);
  return Math.max(...bandwidths.slice(from).map(({ bytesPerSecond }) => bytesPerSecond));
}

/** Integer counts hold index arithmetic that compilers mostly remove, so they rank only where they far outweigh. */
function mainArithmetic({ float, double, half, integer }: Operations, peaks: Peaks) {
  if (integer > 64 * (float + double + half)) return { type: "integer", amount: integer, peak: peaks.integer } as const;
  return peaks.double && double / peaks.double.best > (float + half) / peaks.float.best
    ? ({ type: "double", amount: double, peak: peaks.double } as const)
    : ({ type: "float", amount: float + half, peak: peaks.float } as const);
}

export function placeOnRoofline({ medianNs, counts, distinct, peaks }: Measured): Roofline {
  const seconds = medianNs / 1e9;
  const peak = bandwidthFor(distinct.footprintBytes, peaks);
  const isImpossible = !counts && distinct.bytes / seconds > 1.5 * peak;
  const memory = isImpossible ? null : rate(distinct.bytes / seconds, peak);
  if (!counts) return { memory, compute: null, intensity: null };
  const main = mainArithmetic(counts.operations, peaks);
  const compute = { type: main.type, ...rate(main.amount / seconds, main.peak.best) };
  return { memory, compute, intensity: distinct.bytes ? main.amount / distinct.bytes : null };
}

export function judge(measured: Measured, { memory, compute }: Roofline): Pick<Explanation, "bound" | "verdict"> {
  const { device, items, groups, counts, peaks, medianNs } = measured;
  const [memoryShare, computeShare] = [memory?.share ?? 0, compute?.share ?? 0];
  const nearest = Math.max(memoryShare, computeShare);
  const tooLittle = (what: string) =>
    ({
      bound: "parallelism",
      verdict: `Bound by too little parallel work: ${what} for ${counted(device.computeUnits, "compute unit")}.`,
    }) as const;
  if ((groups ?? items) < device.computeUnits && nearest < 0.8) {
    return tooLittle(groups ? counted(groups, "work-group") : counted(items, "work-item"));
  }
  // A CPU reads a line before it writes it, so even a plain copy stays well below the peak.
  if (memoryShare >= Math.max(device.type === "CPU" ? 1 / 3 : NEAR, computeShare)) {
    const proviso = counts ? "" : ", if it touches all of its buffers";
    const verdict = `Bound by memory${proviso}: it reaches ${formatShare(memoryShare)} of the peak bandwidth.`;
    return { bound: "memory", verdict: `${verdict} The larger gains lie in moving fewer bytes.` };
  }
  if (computeShare >= NEAR) {
    const verdict = `Bound by compute: it reaches ${formatShare(computeShare)} of the peak for ${compute?.type}s.`;
    return { bound: "compute", verdict: `${verdict} The larger gains lie in doing fewer operations.` };
  }
  if (device.type === "GPU" && items < GPU_ITEMS * device.computeUnits) return tooLittle(counted(items, "work-item"));
  if (medianNs < BRIEF_NS) {
    return {
      bound: "parallelism",
      verdict: "Bound by too little work: starting and ending take much of so brief a launch.",
    };
  }
  if (!counts) return { bound: null, verdict: "Without counts, what bounds it is not known." };

  // A CPU reaches its peak only with vectors, and precise functions hide many operations each.
  // Most of those take at least twice as long as exp, whose rate is known.
  const main = mainArithmetic(counts.operations, peaks);
  const functionsNs = 2 * (counts.operations.transcendental / peaks.transcendental) * 1e9;
  const requested = sum(Object.values(counts.requested), ({ loadBytes, storeBytes }) => loadBytes + storeBytes);
  const isIndexing = main.type === "integer" && main.amount < 4 * requested;
  const scalarNs = isIndexing ? 0 : (main.amount / main.peak.scalar) * 1e9;
  if (functionsNs + scalarNs >= NEAR * medianNs && (computeShare > 2 * memoryShare || functionsNs > scalarNs)) {
    const verdict =
      functionsNs > scalarNs
        ? "precise functions such as exp and sin take much of its time. Their native_ forms are faster and less exact."
        : "it runs about as fast as scalar arithmetic does on this device. Vector types can come nearer the peak.";
    return { bound: "compute", verdict: `Bound by compute: ${verdict}` };
  }
  if (counts.uncounted.length) return { bound: null, verdict: "With parts not counted, what bounds it is not known." };
  const verdict = "Near neither peak, though it has work enough: latency, indexing or branches take its time.";
  return { bound: "none", verdict };
}
