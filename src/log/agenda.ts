import TinyQueue from "tinyqueue";

interface Task {
  timeNs: number;
  order: number;
  run(): void;
}

/**
 * Merges all threads by time. Reading a thread's next slice is itself a task, due at the earliest time that the slice
 * can hold, so only one slice a thread is in memory.
 */
export class Agenda {
  /** Nothing from this time on runs yet. */
  horizonNs = Number.POSITIVE_INFINITY;
  private readonly tasks = new TinyQueue<Task>([], (a, b) => a.timeNs - b.timeNs || a.order - b.order);
  private added = 0;

  /** Tasks of one time run in the order in which they were added. */
  add(timeNs: number, run: () => void): void {
    this.tasks.push({ timeNs, order: ++this.added, run });
  }

  /** Runs before the other tasks of its time. */
  addReading(timeNs: number, run: () => void): void {
    this.tasks.push({ timeNs, order: ++this.added - Number.MAX_SAFE_INTEGER, run });
  }

  holdAt(timeNs: number): void {
    this.horizonNs = Math.min(this.horizonNs, timeNs);
  }

  /** False when nothing is due. */
  runNext(): boolean {
    const first = this.tasks.peek();
    if (!first || first.timeNs >= this.horizonNs) return false;
    this.tasks.pop();
    first.run();
    return true;
  }
}
