// Output that appears whole or not at all: it is written under a hidden name, and renamed once it is complete.
// Like a trace, it is for its owner alone.
import {
  chmodSync,
  constants,
  mkdirSync,
  readdirSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { onEndingSignal } from "./signals.js";

/** Writes at `path`, which exists. It must leave this thread free to hear signals, and soon settle once `stop` fires. */
export type Fill = (path: string, stop: AbortSignal) => Promise<void>;

/** Removes what is left at the hidden name however `work` ends. A signal then ends the process as it would have. */
async function underHiddenName(folder: string, work: Fill) {
  const partial = join(folder, `.queuescope-${crypto.randomUUID()}`);
  const umask = process.umask(0o077);
  const interruption = new AbortController();
  const stopListening = onEndingSignal((signal) => interruption.abort(signal));
  try {
    await work(partial, interruption.signal);
  } finally {
    process.umask(umask);
    rmSync(partial, { force: true, recursive: true });
    stopListening();
    if (interruption.signal.aborted) process.kill(process.pid, interruption.signal.reason);
  }
}

/** A pipe or a device must not be replaced, so it is written in place. */
export async function writeWholeFile(path: string, fill: Fill) {
  const old = statSync(path, { throwIfNoEntry: false });
  if (old?.isDirectory()) throw new Error(`cannot write ${path}: it is a folder`);
  if (old && (path.startsWith("/dev/std") || !old.isFile())) return fill(path, new AbortController().signal);
  const target = old ? realpathSync(path) : path;
  await underHiddenName(dirname(target), async (partial, stop) => {
    writeFileSync(partial, "");
    await fill(partial, stop);
    // A mode that lets everyone read is the system's default. Any other was someone's choice, and is kept.
    if (old && !(old.mode & constants.S_IROTH)) chmodSync(partial, old.mode);
    renameSync(partial, target);
  });
}

/** The folder must be new or empty. An empty one is kept, since it may be a mount point or a shell's current folder. */
export async function writeWholeFolder(path: string, fill: Fill) {
  const old = statSync(path, { throwIfNoEntry: false });
  if (old && !old.isDirectory())
    throw new Error(`cannot write ${path}: this format fills a folder, and that is a file`);
  if (old && readdirSync(path).length > 0) throw new Error(`cannot write ${path}: the folder is not empty`);
  await underHiddenName(old ? path : dirname(path), async (partial, stop) => {
    mkdirSync(partial);
    await fill(partial, stop);
    if (old) for (const name of readdirSync(partial)) renameSync(join(partial, name), join(path, name));
    else renameSync(partial, path);
  });
}
