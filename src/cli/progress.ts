import { isatty } from "node:tty";
import { stderr, write } from "./terminal.js";

const QUIET_MS = 1000;
const REDRAW_MS = 100;
export const WIPE = "\r\x1b[K";

export const isOnTerminal = () => isatty(stderr) && process.env.TERM !== "dumb";

function draw(text: string) {
  try {
    write(stderr, text);
  } catch {
    // The terminal has hung up, which need not stop work whose result goes elsewhere.
  }
}

/** For the line of a thread that was stopped before it could clear it. */
export function wipeProgressLine() {
  if (isOnTerminal()) draw(WIPE);
}

/** A line on the terminal for work that turns out to be long. It uses no timer, so synchronous loops can drive it. */
export class ProgressLine {
  readonly #isOnTerminal = isOnTerminal();
  #dueMs = performance.now() + QUIET_MS;
  #isShown = false;

  /** `activity` is a word or two, such as "reading". A traced program may have left a line unfinished, which must stay. */
  constructor(
    private readonly activity: string,
    private followsProgram = false,
  ) {}

  /** A call costs one look at the clock. */
  isDue() {
    return this.#isOnTerminal && performance.now() >= this.#dueMs;
  }

  /** `share` runs from 0 to 1. */
  update(share: number) {
    if (this.isDue()) this.show(`${Math.min(99, Math.floor(share * 100) || 0)}%`);
  }

  /** Only when it is due. */
  show(state: string) {
    this.#dueMs = performance.now() + REDRAW_MS;
    this.#isShown = true;
    draw(`${this.followsProgram ? "\n" : ""}${WIPE}queuescope: ${this.activity}, ${state}`);
    this.followsProgram = false;
  }

  /** Call it before anything else is printed, also after a failure. The line then keeps quiet for a while. */
  clear() {
    if (this.#isShown) draw(WIPE);
    this.#isShown = false;
    this.#dueMs = performance.now() + QUIET_MS;
  }
}
