/** Stands for a figure that was not measured, which a zero would misstate. */
export const dash = "-";

/** Three significant digits in the largest unit that keeps the number at 1 or more. */
function scaled(value: number | null, step: number, units: string[]): string {
  if (value === null) return dash;
  let unit = 0;
  let amount = Math.abs(value);
  for (; amount >= 999.5 && unit < units.length - 1; unit++) amount /= step;
  const decimals = unit === 0 || amount >= 99.95 ? 0 : amount >= 9.995 ? 1 : 2;
  return `${value < 0 ? "-" : ""}${amount.toFixed(decimals)} ${units[unit]}`;
}

export function formatDuration(ns: number | null): string {
  if (ns === null || ns < 999.5e9) return scaled(ns, 1000, ["ns", "µs", "ms", "s"]);
  return ns < 6000e9 ? `${(ns / 60e9).toFixed(1)} min` : `${(ns / 3600e9).toFixed(2)} h`;
}

export const formatBytes = (bytes: number | null) => scaled(bytes, 1024, ["B", "KiB", "MiB", "GiB", "TiB", "PiB"]);

/** In powers of ten, as hardware is specified. */
export const formatBandwidth = (bytesPerSecond: number | null) =>
  scaled(bytesPerSecond, 1000, ["B/s", "kB/s", "MB/s", "GB/s", "TB/s"]);

export const formatCount = (count: number) => String(count).replace(/\B(?=(\d{3})+$)/g, ",");

/** `share` runs from 0 to 1. */
export function formatShare(share: number | null): string {
  if (share === null) return dash;
  return share > 0 && share < 0.0005 ? "<0.1%" : `${(share * 100).toFixed(1)}%`;
}

/** "1 call", "1,200 calls". */
export const counted = (count: number, one: string, many = `${one}s`) =>
  `${formatCount(count)} ${count === 1 ? one : many}`;
