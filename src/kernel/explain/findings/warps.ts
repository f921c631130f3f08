// The sampled work-items, in the groups that a device runs in step.
import type { SampledItem } from "../recorder.js";

export type Warp = SampledItem[];

export function warpsOf(items: SampledItem[], width: number): Warp[] {
  const warps = new Map<string, Warp>();
  for (const item of items) {
    const key = `${item.group} ${Math.floor(item.lane / width)}`;
    warps.set(key, [...(warps.get(key) ?? []), item]);
  }
  return [...warps.values()];
}

export interface Visit {
  item: SampledItem;
  /** An address, or the arm taken. */
  value: number;
  bytes: number;
}

/** Takes the first visits of a warp's work-items to a site as made together, and so the second, and so on. */
export function stepsAt(warps: Warp[], site: number): Visit[][] {
  return warps.flatMap((warp) => {
    const steps: Visit[][] = [];
    for (const item of warp) {
      const { values, bytes } = item.at(site);
      for (const [visit, value] of values.entries()) {
        steps[visit] ??= [];
        steps[visit].push({ item, value, bytes });
      }
    }
    return steps;
  });
}

/** The value that at least half of them have. */
export function usual(values: number[]): number | undefined {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].find(([, count]) => 2 * count >= values.length)?.[0];
}

/** Only an address's low 32 bits are kept. */
export const distance = (from: number, to: number): number => (to - from) | 0;

export const neighbourStride = (steps: Visit[][]): number | undefined =>
  usual(
    steps.flatMap((step) =>
      step
        .slice(1)
        .flatMap(({ item, value }, before) =>
          item.lane === step[before].item.lane + 1 ? distance(step[before].value, value) : [],
        ),
    ),
  );

/** The numbers of the aligned pieces of memory that a step touches. */
export function piecesOf(step: Visit[], pieceBytes: number): Set<number> {
  const pieces = new Set<number>();
  for (const { value, bytes } of step) {
    for (let piece = Math.floor(value / pieceBytes); piece * pieceBytes < value + bytes; piece++) pieces.add(piece);
  }
  return pieces;
}

/** An access as a message quotes it. */
export const quoted = (text: string): string => (text.length > 48 ? `${text.slice(0, 47)}…` : text);
