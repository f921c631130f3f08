import { setFlagsFromString } from "node:v8";
import { Worker, type WorkerOptions } from "node:worker_threads";

/** A thread for long reading, which may be stopped at any moment. */
export function startThread(script: URL, options: WorkerOptions): Worker {
  // Node can abort if a thread is stopped while V8 optimizes its code in the background. This holds for new threads only.
  setFlagsFromString("--no-concurrent-recompilation");
  // Unless they are taken, the thread's streams open ours, which would make a shared pipe non-blocking.
  return new Worker(script, { ...options, stdout: true, stderr: true });
}
