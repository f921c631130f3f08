// Folded stacks, which flamegraph.pl, inferno and speedscope read: frames joined by semicolons, a space, a weight.
import { basename } from "node:path";
import { bareName, type Frame } from "../model/symbols/call-site.js";
import { formatPlace } from "../report/call-sites/place.js";
import type { WeightedStack } from "../report/call-sites/weighted-stacks.js";
import { demangle } from "../text/kernel-name.js";
import { plainText } from "../text/plain-text.js";

/** Readers take a number at the end of a name for a second weight, and a line that starts with # for a comment. */
const safeName = (name: string): string =>
  plainText(name)
    .trim()
    .replaceAll(";", ":")
    .replace(/\s(?=\d+\.?\d*$)|^#/, "_") || "_";

export class FoldedStacks {
  private readonly weights = new Map<string, number>();
  private readonly names = new WeakMap<Frame, string>();

  private nameOf(frame: Frame): string {
    const name =
      this.names.get(frame) ??
      (frame.function ? bareName(frame.function) : `${basename(frame.module)}+${frame.offset}`);
    this.names.set(frame, name);
    return name;
  }

  add({ program, isWhole, frames, site, apiFunction, command, ns }: WeightedStack): void {
    const names = [
      program,
      ...(isWhole ? [] : ["[outer frames missing]"]),
      ...frames.map((frame) => this.nameOf(frame)),
      // The line goes with the call, so that the function around it stays one box.
      ...(apiFunction ? [site ? `${apiFunction} (${formatPlace(site)})` : apiFunction] : []),
      ...(command && command !== apiFunction ? [demangle(command)] : []),
    ];
    const line = names.map(safeName).join(";");
    this.weights.set(line, (this.weights.get(line) ?? 0) + ns);
  }

  lines(): string[] {
    return [...this.weights].map(([line, ns]) => `${line} ${Math.round(ns)}\n`).sort();
  }
}
