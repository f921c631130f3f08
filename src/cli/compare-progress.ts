import { formatDuration } from "../text/units.js";
import { isOnTerminal, WIPE } from "./progress.js";
import { say, stderr, write } from "./terminal.js";

/** One line that is rewritten on a terminal; a line for each step anywhere else. */
export class Progress {
  readonly #rewrites = isOnTerminal();
  #measuredSinceMs?: number;

  constructor(private readonly total: number) {}

  warmUp(side: string) {
    this.#show(`warming up (${side})`);
  }

  /** `done` runs came before this one. */
  run(side: string, done: number) {
    this.#measuredSinceMs ??= performance.now();
    const leftMs = ((performance.now() - this.#measuredSinceMs) / done) * (this.total - done);
    const left = done > 1 && leftMs > 1000 ? `, about ${formatDuration(leftMs * 1e6)} left` : "";
    this.#show(`run ${done + 1} of ${this.total} (${side})${left}`);
  }

  clear() {
    if (this.#rewrites) write(stderr, WIPE);
  }

  #show(text: string) {
    if (this.#rewrites) write(stderr, `${WIPE}queuescope: ${text}`);
    else say(text);
  }
}
