// The signals by which a user, a terminal or a scheduler asks a command to end.
import { constants } from "node:os";

export const endingSignals = ["SIGHUP", "SIGINT", "SIGTERM"] as const;

/** Until the returned function is called, these signals go to `handler` and do not end the process. */
export function onEndingSignal(handler: (signal: NodeJS.Signals) => void): () => void {
  for (const signal of endingSignals) process.on(signal, handler);
  return () => {
    for (const signal of endingSignals) process.off(signal, handler);
  };
}

export const signalName = (signal: number): NodeJS.Signals | undefined =>
  (Object.keys(constants.signals) as NodeJS.Signals[]).find((name) => constants.signals[name] === signal);
