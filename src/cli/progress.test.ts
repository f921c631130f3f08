import { afterEach, expect, test, vi } from "vitest";
import { ProgressLine } from "./progress.js";

const terminal = vi.hoisted(() => ({ isThere: true, text: "" }));
vi.mock("node:tty", () => ({ isatty: () => terminal.isThere }));
vi.mock("./terminal.js", () => ({ stderr: 2, write: (_, text) => (terminal.text += text) }));
afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
});

function shownAt(timesMs: number[], isThere = true) {
  Object.assign(terminal, { isThere, text: "" });
  vi.stubEnv("TERM", "xterm");
  const now = vi.spyOn(performance, "now").mockReturnValue(0);
  const line = new ProgressLine("reading");
  for (const ms of timesMs) {
    now.mockReturnValue(ms);
    line.update(ms / 2000);
  }
  line.clear();
  return terminal.text.replaceAll("\r\x1b[K", "|");
}

test("progress shows only for long work on a terminal, is not redrawn at every step, and is wiped", () => {
  expect(shownAt([500, 1000, 1050, 3000])).toBe("|queuescope: reading, 50%|queuescope: reading, 99%|");
  expect(shownAt([500, 900])).toBe("");
  expect(shownAt([3000], false)).toBe("");
});
