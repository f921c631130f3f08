interface Task {
  timeNs: number;
  order: number;
  run(): void;
}

const precedes = (a: Task, b: Task): boolean => a.timeNs < b.timeNs || (a.timeNs === b.timeNs && a.order < b.order);

/**
 * Merges all threads by time. Reading a thread's next slice is itself a task, due at the earliest time that the slice
 * can hold, so only one slice a thread is in memory.
 */
export class Agenda {
  /** Nothing from this time on runs yet. */
  horizonNs = Number.POSITIVE_INFINITY;
  private readonly heap: Task[] = [];
  private added = 0;

  /** Tasks of one time run in the order in which they were added. */
  add(timeNs: number, run: () => void): void {
    this.push({ timeNs, order: ++this.added, run });
  }

  /** Runs before the other tasks of its time. */
  addReading(timeNs: number, run: () => void): void {
    this.push({ timeNs, order: ++this.added - Number.MAX_SAFE_INTEGER, run });
  }

  holdAt(timeNs: number): void {
    this.horizonNs = Math.min(this.horizonNs, timeNs);
  }

  /** False when nothing is due. */
  runNext(): boolean {
    const { heap } = this;
    const [first] = heap;
    if (!first || first.timeNs >= this.horizonNs) return false;
    const last = heap.pop() as Task;
    let at = 0;
    for (let child = 1; child < heap.length; child = at * 2 + 1) {
      if (child + 1 < heap.length && precedes(heap[child + 1], heap[child])) child++;
      if (!precedes(heap[child], last)) break;
      heap[at] = heap[child];
      at = child;
    }
    if (heap.length > 0) heap[at] = last;
    first.run();
    return true;
  }

  private push(task: Task): void {
    const { heap } = this;
    let at = heap.length;
    for (; at > 0 && precedes(task, heap[(at - 1) >> 1]); at = (at - 1) >> 1) heap[at] = heap[(at - 1) >> 1];
    heap[at] = task;
  }
}
