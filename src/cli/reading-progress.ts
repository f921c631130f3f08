// Progress lines that are driven by the reading of trace files.
import { fstatSync, statSync } from "node:fs";
import { isatty } from "node:tty";
import { sum } from "../math/arithmetic.js";
import { readingProgress } from "../read/read.js";
import { ProgressLine } from "./progress.js";
import { stderr, stdout } from "./terminal.js";

/**
 * For work that reads `files`, each as often as it is listed, and prints nothing until it is done. They are asked for
 * only once there is something to show.
 */
export function whileReading<Result>(line: ProgressLine, files: () => { path: string }[], work: () => Result): Result {
  let readBytes = 0;
  let allBytes: number | undefined;
  readingProgress.onBytes = (bytes) => {
    readBytes += bytes;
    if (!line.isDue()) return;
    allBytes ??= sum(files(), ({ path }) => statSync(path).size);
    line.update(readBytes / allBytes);
  };
  try {
    return work();
  } finally {
    readingProgress.onBytes = undefined;
    line.clear();
  }
}

const TICK_MS = 250;

/** For work of unknown length that prints as it goes. It counts seconds while there is nothing to print. */
export class Waiting {
  readonly #line: ProgressLine;
  readonly #startMs = performance.now();
  readonly #timer = setInterval(() => this.tick(), TICK_MS).unref();
  #isOver = false;

  constructor(activity: string) {
    this.#line = new ProgressLine(activity);
    readingProgress.onBytes = () => this.tick();
  }

  tick() {
    if (!this.#isOver && this.#line.isDue())
      this.#line.show(`${Math.floor((performance.now() - this.#startMs) / 1000)} s`);
  }

  /** Call it before writing to stdout. At the other end of a pipe, a pager may then take over the terminal. */
  makeWay() {
    if (!isatty(stderr)) return;
    const output = fstatSync(stdout);
    if (output.isFIFO() || output.isSocket()) this.end();
    else if (!output.isFile()) this.#line.clear();
  }

  end() {
    this.#isOver = true;
    clearInterval(this.#timer);
    this.#line.clear();
  }
}
