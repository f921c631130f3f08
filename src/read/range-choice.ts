// --range: the ranges of one name, with those inside them.

import type { TimeSpan } from "../math/intervals.js";
import { Intervals } from "../math/intervals.js";
import type { ProcessModel } from "../model/process.js";
import type { UserRange } from "../model/ranges.js";
import { rangeName } from "../model/ranges.js";
import { TraceError } from "../model/vocabulary.js";
import { cutMiddle } from "../text/kernel-name.js";

const NAMES_OFFERED = 8;

/** `*` stands for any text. Taking each piece at its first place never needs a second try. */
function matchesPattern(pieces: string[], text: string): boolean {
  const [first, last] = [pieces[0], pieces[pieces.length - 1]];
  if (pieces.length === 1) return text === first;
  let at = text.startsWith(first) ? first.length : -1;
  for (const piece of pieces.slice(1, -1)) {
    const found = at < 0 ? -1 : text.indexOf(piece, at);
    at = found < 0 ? -1 : found + piece.length;
  }
  return at >= 0 && at <= text.length - last.length && text.endsWith(last);
}

export class RangeChoice {
  private readonly pieces: string[];
  /** The same text as a path, from the inside out. */
  private readonly levels: string[][];
  private readonly offered = new Set<string>();
  private hasMatch = false;

  constructor(private readonly text: string) {
    this.pieces = text.split("*");
    this.levels = text
      .split("/")
      .map((level) => level.split("*"))
      .reverse();
  }

  private isNamed(names: ReadonlyMap<number, string>, range: UserRange): boolean {
    const name = rangeName(names, range);
    if (this.offered.size <= NAMES_OFFERED) this.offered.add(name);
    if (matchesPattern(this.pieces, name)) return true;
    let around: UserRange | null = range;
    for (const level of this.levels) {
      if (!around || !matchesPattern(level, rangeName(names, around))) return false;
      around = around.parent;
    }
    return true;
  }

  /** The time is that for which such a range was open and recorded. */
  cut({ ranges, names, coverage }: ProcessModel) {
    const chosen = new Set<UserRange | null>();
    const spans: TimeSpan[] = [];
    for (const range of ranges.all) {
      const isInside = chosen.has(range.parent);
      if (!isInside && !this.isNamed(names, range)) continue;
      chosen.add(range);
      if (!isInside)
        for (const [startNs, endNs] of coverage.paused.outside(range.startNs, range.endNs))
          spans.push({ startNs, endNs });
    }
    this.hasMatch ||= chosen.size > 0;
    return {
      during: Intervals.ofSpans(spans),
      holds: (tid: number, timeNs: number) => chosen.has(ranges.rangeAt(tid, timeNs)),
      takes: (range: UserRange) => chosen.has(range),
    };
  }

  requireMatch(): void {
    if (this.hasMatch) return;
    if (this.offered.size === 0)
      throw new TraceError("this trace has no ranges: they come from queuescope.h, and not with --summary");
    const names = [...this.offered].slice(0, NAMES_OFFERED).map((name) => JSON.stringify(cutMiddle(name, 40)));
    const more = this.offered.size > NAMES_OFFERED ? " and more" : "";
    throw new TraceError(`no range of this trace is named "${this.text}"; it has ${names.join(", ")}${more}`);
  }
}
