// Some programs have a callback for every command, which only counts it or releases its event. Of a quick succession
// of those, only the last becomes steps: the others take no time to speak of, and timing cannot tell whom they woke.

import type { CallBatch } from "../format/call-batch.js";
import type { Stored } from "../format/records.js";
import type { HostSteps } from "./host-steps.js";
import { functionOfCall, Role, roles } from "./vocabulary.js";

const BRIEF_NS = 5000;
const SUCCESSION_NS = 200_000;

export class CallbackSieve {
  /** By thread: its latest callback, while that may yet be dropped. The end is null until it has returned. */
  private readonly held = new Map<number, { callback: Stored<"callback">; endNs: number | null }>();

  constructor(private readonly host: HostSteps) {}

  enter(tid: number, callback: Stored<"callback">): void {
    const endNs = this.held.get(tid)?.endNs ?? null;
    if (endNs === null || callback.timeNs - endNs > SUCCESSION_NS) this.release(tid);
    this.held.set(tid, { callback, endNs: null });
  }

  leave(tid: number, timeNs: number): void {
    const held = this.held.get(tid);
    if (held?.endNs === null && timeNs - held.callback.timeNs < BRIEF_NS) {
      held.endNs = timeNs;
      return;
    }
    this.release(tid);
    this.host.leaveCallback(tid, timeNs);
  }

  /** False for a callback's first few quick calls, which then count as its own code. */
  passes({ tid, length, details, startsNs, durationsNs }: CallBatch): boolean {
    const held = this.held.get(tid);
    if (held?.endNs !== null) return true;
    const isBrief = startsNs[length - 1] + durationsNs[length - 1] - held.callback.timeNs < BRIEF_NS;
    if (isBrief && details.subarray(0, length).every((detail) => roles[functionOfCall(detail)] === Role.other))
      return false;
    this.release(tid);
    return true;
  }

  /** The callback that the thread is in, if any, has done something that matters. */
  keep(tid: number): void {
    if (this.held.get(tid)?.endNs === null) this.release(tid);
  }

  finish(): void {
    for (const tid of this.held.keys()) this.release(tid);
  }

  private release(tid: number): void {
    const held = this.held.get(tid);
    if (!held) return;
    this.held.delete(tid);
    this.host.enterCallback(tid, held.callback);
    if (held.endNs !== null) this.host.leaveCallback(tid, held.endNs);
  }
}
