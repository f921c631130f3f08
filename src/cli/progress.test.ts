import { afterEach, expect, test, vi } from "vitest";
import { readingProgress } from "../read/read.js";
import { ProgressLine } from "./progress.js";
import { Waiting } from "./reading-progress.js";

const terminal = vi.hoisted(() => ({ isThere: true, text: "", isPipe: false }));
vi.mock("node:fs", () => ({
  fstatSync: () => ({ isFIFO: () => terminal.isPipe, isSocket: () => false, isFile: () => false }),
}));
vi.mock("node:tty", () => ({ isatty: () => terminal.isThere }));
vi.mock("./terminal.js", () => ({ stdout: 1, stderr: 2, write: (_, text) => (terminal.text += text) }));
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

test.each([
  [false, "|queuescope: querying, 2 s||queuescope: querying, 5 s|"],
  [true, "|queuescope: querying, 2 s|"],
])("waiting makes way for output, and for good where that goes to a pipe: %s", (isPipe, shown) => {
  Object.assign(terminal, { isThere: true, text: "", isPipe });
  vi.stubEnv("TERM", "xterm");
  const now = vi.spyOn(performance, "now").mockReturnValue(0);
  const waiting = new Waiting("querying");
  const readAt = (ms: number) => {
    now.mockReturnValue(ms);
    readingProgress.onBytes(1);
  };
  readAt(2000);
  waiting.makeWay();
  [2500, 5000].forEach(readAt);
  waiting.end();
  readAt(9000);
  expect(terminal.text.replaceAll("\r\x1b[K", "|")).toBe(shown);
});
