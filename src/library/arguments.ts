// Callers in plain JavaScript have no compiler to catch these.
import type { PartOptions } from "./types.js";

export function folderList(folders: string | readonly string[]): string[] {
  const list: unknown[] = [folders].flat();
  if (list.length > 0 && list.every((folder) => typeof folder === "string")) return list;
  throw new TypeError("name a trace's folder with a string, or several with an array of strings");
}

export function checkNumbers(options: Record<string, unknown>): void {
  for (const [name, value] of Object.entries(options)) {
    if (value === undefined || (typeof value === "number" && value >= 0)) continue;
    throw new TypeError(`${name} must be a number that is not negative, and not the ${typeof value} ${String(value)}`);
  }
}

export function checkTexts(options: Record<string, unknown>): void {
  for (const [name, value] of Object.entries(options)) {
    if (value !== undefined && typeof value !== "string") throw new TypeError(`${name} must be a string`);
  }
}

export function checkPart({ range, fromNs, toNs }: PartOptions): void {
  checkTexts({ range });
  checkNumbers({ fromNs, toNs });
  if ((fromNs ?? 0) > (toNs ?? Number.POSITIVE_INFINITY)) throw new RangeError("fromNs is later than toNs");
}
