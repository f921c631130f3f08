// The latest search on a launch, which is kept beside it for `view`.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Tuning } from "./tune.js";

const fileIn = (folder: string): string => join(folder, "last-search.json");

export const keepSearch = (folder: string, tuning: Tuning): void =>
  writeFileSync(fileIn(folder), JSON.stringify(tuning), { mode: 0o600 });

export function lastSearch(folder: string): Tuning | null {
  try {
    return existsSync(fileIn(folder)) ? JSON.parse(readFileSync(fileIn(folder), "utf8")) : null;
  } catch (error) {
    throw new Error(`${fileIn(folder)} cannot be read: ${(error as Error).message}; remove it, or tune again`);
  }
}
