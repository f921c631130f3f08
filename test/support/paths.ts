import { mkdtempSync, rmSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

export const root = fileURLToPath(new URL("../..", import.meta.url));

/** Where scripts/setup.sh puts a runtime that Debian does not install. */
export const runtimePrefix = (name: string) =>
  join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "queuescope-runtimes", name);

/** An empty folder that lasts until the current test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "queuescope-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
