import { setFlagsFromString } from "node:v8";
import { Worker, type WorkerOptions } from "node:worker_threads";

/**
 * Before Node 22, V8's background compiler asks Node for a thread's task runner, and Node aborts if that thread is
 * being stopped. Later versions of V8 keep the runner from the thread's start.
 */
const abortsOnStop = Number.parseInt(process.versions.node, 10) < 22;

/** A thread for long reading, which may be stopped at any moment. */
export function startThread(script: URL, options: WorkerOptions): Worker {
  // The flag holds for new threads only.
  if (abortsOnStop) setFlagsFromString("--no-concurrent-recompilation");
  // Unless they are taken, the thread's streams open ours, which would make a shared pipe non-blocking.
  return new Worker(script, { ...options, stdout: true, stderr: true });
}
