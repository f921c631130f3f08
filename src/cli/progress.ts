import { isatty } from "node:tty";
import { stderr, write } from "./terminal.js";

const QUIET_MS = 1000;
const REDRAW_MS = 100;
const WIPE = "\r\x1b[K";

const isOnTerminal = () => isatty(stderr) && process.env.TERM !== "dumb";

/** For the line of a thread that was stopped before it could clear it. */
export function wipeProgressLine() {
  if (isOnTerminal()) write(stderr, WIPE);
}

/** A line on the terminal for work that turns out to be long. It uses no timer, so synchronous loops can drive it. */
export class ProgressLine {
  readonly #isOnTerminal = isOnTerminal();
  #dueMs = performance.now() + QUIET_MS;
  #isShown = false;

  /** `activity` is a word or two, such as "reading". */
  constructor(private readonly activity: string) {}

  /** `share` runs from 0 to 1. A call costs one look at the clock. */
  update(share: number) {
    if (!this.#isOnTerminal || performance.now() < this.#dueMs) return;
    this.#dueMs = performance.now() + REDRAW_MS;
    this.#isShown = true;
    write(stderr, `${WIPE}queuescope: ${this.activity}, ${Math.min(99, Math.floor(share * 100) || 0)}%`);
  }

  /** Call it before anything else is printed, also after a failure. */
  clear() {
    if (this.#isShown) write(stderr, WIPE);
    this.#isShown = false;
  }
}
