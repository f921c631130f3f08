// Operations a second against operations a byte, both on log scales.
import type { Explanation } from "../../../kernel/explain/explanation.js";
import { formatBandwidth, formatShare } from "../../../text/units.js";

const [LEFT, RIGHT, TOP, BOTTOM] = [46, 410, 14, 226];

const compact = (value: number): string =>
  value.toLocaleString("en", { notation: "compact", maximumSignificantDigits: 3 }).replace(/B$/, "G");

function axis(values: number[], fromPixel: number, toPixel: number) {
  const [low, high] = [
    Math.floor(Math.log10(Math.min(...values)) - 0.3),
    Math.ceil(Math.log10(Math.max(...values)) + 0.2),
  ];
  const at = (value: number): number => fromPixel + ((Math.log10(value) - low) / (high - low)) * (toPixel - fromPixel);
  return { at, least: 10 ** low, ticks: Array.from({ length: high - low + 1 }, (_, step) => 10 ** (low + step)) };
}

export function Roofline({ roofline: { memory, compute, intensity } }: Explanation) {
  if (!memory || !compute?.perSecond || !intensity) return null;
  const ridge = compute.peakPerSecond / memory.peakPerSecond;
  const x = axis([intensity, ridge], LEFT, RIGHT);
  const y = axis([compute.perSecond, compute.peakPerSecond, x.least * memory.peakPerSecond], BOTTOM, TOP);
  const roofY = y.at(compute.peakPerSecond);
  const [pointX, pointY] = [x.at(intensity), y.at(compute.perSecond)];
  return (
    <figure>
      <h3>
        Roofline <small>{compute.type} operations a second, against those for each distinct byte</small>
      </h3>
      <svg viewBox="0 0 420 246" role="img" aria-label="Roofline">
        {x.ticks.map((tick) => (
          <g key={tick}>
            <path class="grid" d={`M${x.at(tick)} ${TOP}V${BOTTOM}`} />
            <text x={x.at(tick)} y={BOTTOM + 14} text-anchor="middle">
              {compact(tick)}
            </text>
          </g>
        ))}
        {y.ticks.map((tick) => (
          <g key={tick}>
            <path class="grid" d={`M${LEFT} ${y.at(tick)}H${RIGHT}`} />
            <text x={LEFT - 6} y={y.at(tick) + 4} text-anchor="end">
              {compact(tick)}
            </text>
          </g>
        ))}
        <path class="roof" d={`M${LEFT} ${y.at(x.least * memory.peakPerSecond)}L${x.at(ridge)} ${roofY}H${RIGHT}`} />
        <path
          class="headroom"
          d={`M${pointX} ${pointY}V${y.at(Math.min(compute.peakPerSecond, intensity * memory.peakPerSecond))}`}
        />
        <circle cx={pointX} cy={pointY} r={5} />
      </svg>
      <figcaption>
        <span>
          {formatShare(memory.share)} of {formatBandwidth(memory.peakPerSecond)}
        </span>
        <span>
          {formatShare(compute.share)} of {compact(compute.peakPerSecond)} operations a second
        </span>
      </figcaption>
    </figure>
  );
}
