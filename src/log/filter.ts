import { tracedFunctions } from "../format/generated/functions.js";
import type { ProcessChoice } from "../model/run/trace.js";
import { overlaps, type TimeWindow } from "../read/selection.js";
import type { LogEntry } from "./entries.js";

export interface LogChoice extends TimeWindow, ProcessChoice {
  /** Names of functions. */
  only?: Set<string>;
  excluded?: Set<string>;
  threads?: number[];
  failed?: boolean;
}

export const functionNames = Object.values(tracedFunctions).flatMap((fn) => fn?.name ?? []);

/** Case does not matter, and `cl` or `ze` may be left out. A plain word that is no whole name stands for any with it. */
export function functionsMatching(pattern: string): string[] {
  const source = pattern
    .replace(/[^\w*?]/g, "\\$&")
    .replaceAll("?", ".")
    .replace(/\*+/g, ".*");
  const matching = (expression: RegExp) => functionNames.filter((name) => expression.test(name));
  const whole = matching(new RegExp(`^(cl|ze)?${source}$`, "i"));
  return whole.length > 0 || /[*?]/.test(pattern) ? whole : matching(new RegExp(source, "i"));
}

export class LogFilter {
  /** By id. */
  readonly functions: boolean[] = [];

  constructor(readonly choice: LogChoice) {
    for (const [id, fn] of Object.entries(tracedFunctions)) this.functions[+id] = this.hasFunction(fn?.name ?? "");
  }

  /** Decides without the entry, which is far quicker. */
  mayShow(functionId: number, tid: number, startNs: number, endNs: number): boolean {
    return this.functions[functionId] && this.mayShowAny(tid, startNs, endNs);
  }

  mayShowAny(tid: number, startNs: number, endNs: number): boolean {
    return this.hasThread(tid) && overlaps(this.choice, startNs, endNs);
  }

  shows(entry: LogEntry): boolean {
    const lastsNs = "durationNs" in entry && !("pausedNs" in entry) ? (entry.durationNs ?? 0) : 0;
    const isOver = entry.type === "command" && entry.outcome === "finished";
    const startNs = entry.timeNs - (isOver ? lastsNs : 0);
    const endNs = entry.type === "open-call" ? Number.POSITIVE_INFINITY : startNs + lastsNs;
    if (!overlaps(this.choice, startNs, endNs) || (entry.tid && !this.hasThread(entry.tid))) return false;
    if ("function" in entry && !this.hasFunction(entry.function)) return false;
    const { failed, only } = this.choice;
    switch (entry.type) {
      case "call":
        return !failed || entry.error !== null;
      case "command":
        return !failed || entry.outcome === "failed";
      case "open-call":
        return !failed || entry.hasProcessEnded;
      case "polls":
        return !failed;
      case "push":
      case "pop":
      case "open-range":
      case "mark":
        return !failed && !only;
      case "end":
        return !only && !(failed && (entry.exitCode === 0 || entry.how === "exec"));
      default:
        // These say that lines are missing, which no filter may hide.
        return true;
    }
  }

  private hasFunction(name: string): boolean {
    return (this.choice.only?.has(name) ?? true) && !this.choice.excluded?.has(name);
  }

  private hasThread(tid: number): boolean {
    return this.choice.threads?.includes(tid) ?? true;
  }
}
