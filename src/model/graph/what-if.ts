// Plays a process again with some of its parts shortened, to tell how much sooner it would end. Each node has a _gain_:
// how much earlier it would happen. That is the least, over its causes, of the cause's gain and the slack after it.

import { median } from "../../math/arithmetic.js";
import { Column } from "../../math/column.js";
import { EvenSample, quantile } from "../../math/rows.js";
import { Role } from "../vocabulary.js";
import type { CallbackLinks } from "./callback-links.js";
import type { Graph } from "./graph.js";

/** Without enough commands that ran back to back, this is taken for the time between two that would. */
const USUAL_GAP_NS = 2000;
const FEWEST_SAMPLES = 10;
const MOST_CHANGED = 24;
/** A longer delay has a cause of its own, such as a first launch that compiles, whatever the command waited for. */
export const OUTLYING_DELAY_NS = 5e6;

/** Where events are costly, a stamped duration holds the gap, and more than that for a command that was not timed. */
function unseenGapNs({ timingCosts, commands, times }: Graph["process"], work: Uint32Array): number {
  if (!timingCosts.areKnown) return USUAL_GAP_NS;
  const untimed = work.findLast((row) => !times.isTimed(row));
  return untimed === undefined ? 0 : -timingCosts.stampedNs(commands.operation(untimed));
}

/** How long a command of this process usually takes to start after its enqueue, and after the command before it. */
function usualDelays({ orders, commandLinks, process }: Graph): { afterHostNs: number; afterWorkNs: number } {
  const [afterHost, afterWork]: number[][] = [[], []];
  // A prime number of samples, so that they do not fall in step with a loop.
  const samples = Math.min(orders.work.length, 997);
  for (let sample = 0; sample < samples; sample++) {
    const row = orders.work[Math.floor((sample * orders.work.length) / samples)];
    const delayNs = commandLinks.delayNs(row);
    if (delayNs < OUTLYING_DELAY_NS) (commandLinks.blocker(row) < 0 ? afterHost : afterWork).push(delayNs);
  }
  const afterWorkNs =
    afterWork.length >= FEWEST_SAMPLES ? Math.round(median(afterWork)) : unseenGapNs(process, orders.work);
  return { afterWorkNs, afterHostNs: afterHost.length > 0 ? Math.round(median(afterHost)) : afterWorkNs };
}

/** A driver may hold an enqueue back once this many commands are pending. NVIDIA's does at about a thousand. */
const FULL_QUEUE = 256;
/** An enqueue that takes this many times the usual time was held back. */
const HELD_FACTOR = 4;

/** Tracing that took less than this of a run is not worth a second play. */
const NEGLIGIBLE_SHARE = 0.001;
/** How much sooner each process would have ended without tracing. */
const untracedGains = new WeakMap<Graph, number>();

export class WhatIf {
  /** The sum of all cuts. No saving can be larger. */
  cutNs = 0;
  private readonly changed = {
    rows: new EvenSample(MOST_CHANGED),
    steps: new EvenSample(MOST_CHANGED),
    gaps: new EvenSample(MOST_CHANGED),
  };
  private readonly delayCuts = new Column();
  private readonly runningCuts = new Column();
  private readonly callCuts = new Column();
  private readonly ownCodeCuts = new Column();
  private readonly isSkipped = new Column();
  private cutsProfiler = false;

  private readonly commandGains = new Column();
  private readonly stepGains = new Column();
  /** By step: the gain that a wait's other commands allow. */
  private readonly waitLimits = new Column(Number.POSITIVE_INFINITY);
  private usual = { afterHostNs: 0, afterWorkNs: 0 };
  private usualEnqueueNs?: number;

  constructor(private readonly graph: Graph) {}

  startSooner(row: number, ns: number): void {
    this.cut(this.delayCuts, row, ns, this.changed.rows);
  }

  shortenCommand(row: number, ns: number): void {
    this.cut(this.runningCuts, row, ns, this.changed.rows);
    const step = this.graph.process.commands.operation(row).isTimedByCall
      ? this.graph.commandLinks.enqueuedIn.at(row)
      : -1;
    if (step >= 0) this.shortenCall(step, ns);
  }

  /** Of a wait, only the time after its commands have ended can be cut. */
  shortenCall(step: number, ns: number): void {
    this.cut(this.callCuts, step, ns, this.changed.steps);
  }

  shortenOwnCodeBefore(step: number, ns: number): void {
    this.cut(this.ownCodeCuts, step, ns, this.changed.gaps);
  }

  skipWait(step: number): void {
    this.isSkipped.set(step, 1);
    this.changed.steps.add(step);
    this.cutNs += this.graph.process.host.durationNs(step);
  }

  /** The command is merged into another, so its call and its launch go, and `runningNs` of its running time. */
  merge(row: number, runningNs: number): void {
    const { commandLinks, process } = this.graph;
    const step = commandLinks.enqueuedIn.at(row);
    const delayNs = commandLinks.delayNs(row);
    this.startSooner(row, delayNs < OUTLYING_DELAY_NS ? delayNs : 0);
    this.shortenCommand(row, runningNs + this.borrowedNs(row));
    const callNs = process.commands.callNs.at(row) - process.timingCosts.enqueueNs(process.commands.operation(row));
    if (
      step >= 0 &&
      !process.commands.operation(row).isTimedByCall &&
      (callNs < OUTLYING_DELAY_NS || process.host.isWait(step))
    )
      this.shortenCall(step, Math.min(callNs, OUTLYING_DELAY_NS));
  }

  /** An untimed command's inferred duration comes from timed ones, and so may hold what their events cost. */
  private borrowedNs(row: number): number {
    const { times, sampling, timingCosts, commands } = this.graph.process;
    const expected = times.isTimed(row) ? undefined : sampling?.expectationOf(row);
    if (!expected) return 0;
    const squeezedNs = Math.max(0, expected.meanNs - this.graph.runningNs(row));
    return Math.max(0, timingCosts.stampedNs(commands.operation(row)) - squeezedNs);
  }

  private cut(cuts: Column, at: number, ns: number, changed?: EvenSample): void {
    if (!(ns >= 1)) return;
    changed?.add(at);
    cuts.set(at, cuts.at(at) + Math.round(ns));
    this.cutNs += ns;
  }

  /** When some of the commands that were changed were enqueued, or else when the changed calls or gaps began. */
  changedMoments(): number[] {
    const { hostLinks, process } = this.graph;
    const { rows, steps, gaps } = this.changed;
    if (rows.items.length > 0)
      return rows.items.map((row) => process.commands.callStartNs.at(row) || process.times.startNs.at(row));
    return [
      ...steps.items.map((step) => process.host.startNs.at(step)),
      ...gaps.items.map((step) => hostLinks.ownCodeFromNs(step)),
    ];
  }

  /** Call it once, after all cuts. It is the saving of the untraced program, so neither run has tracing's costs. */
  savingNs(): number {
    const { graph } = this;
    if (this.cutNs === 0) return 0;
    const untracedNs = untracedGains.get(graph) ?? new WhatIf(graph).withoutTracing().play();
    untracedGains.set(graph, untracedNs);
    return Math.max(0, this.withoutTracing().play() - untracedNs);
  }

  private withoutTracing(): this {
    const { host, lifetimeNs, timingCosts } = this.graph.process;
    if (timingCosts.areKnown) for (const row of this.graph.orders.work) this.withoutEvent(row);
    this.cutsProfiler = host.allProfilerNs >= lifetimeNs * NEGLIGIBLE_SHARE;
    if (this.cutsProfiler) this.cutNs += host.allProfilerNs;
    return this;
  }

  private callCutNs(step: number): number {
    return this.callCuts.at(step) + (this.cutsProfiler ? this.graph.process.host.profilerNs.at(step) : 0);
  }

  private withoutEvent(row: number): void {
    const { commandLinks, process } = this.graph;
    const operation = process.commands.operation(row);
    const step = commandLinks.enqueuedIn.at(row);
    const ns = process.timingCosts.enqueueNs(operation);
    if (ns === 0) return;
    // A blocking call is a wait, so what its command's start cannot give comes off its return.
    const isWait = step >= 0 && process.host.isWait(step);
    this.startSooner(row, ns);
    this.shortenCommand(row, process.timingCosts.stampedNs(operation));
    if (step >= 0) this.shortenCall(step, isWait ? ns - commandLinks.delayNs(row) : ns);
  }

  private play(): number {
    const { orders, process } = this.graph;
    const { commands, host, times } = process;
    const { work, workByEnd } = orders;
    if (this.cutNs === 0 || orders.steps === 0) return 0;
    this.usual = usualDelays(this.graph);
    const lastNs = host.endNs.at(orders.stepAt(orders.steps - 1));
    // Every thread must still get to its end.
    let savingNs = Number.POSITIVE_INFINITY;
    for (let position = 0, played = 0, enqueued = 0; position < orders.steps; position++) {
      const step = orders.stepAt(position);
      const endNs = host.endNs.at(step);
      for (; played < workByEnd.length && times.endNs.at(workByEnd[played]) <= endNs + 1; played++) {
        // So must every command that ended within the run.
        savingNs = Math.min(savingNs, this.playCommand(workByEnd[played]) + lastNs - times.endNs.at(workByEnd[played]));
      }
      let gainNs = this.playStep(step);
      while (enqueued < work.length && !(commands.callStartNs.at(work[enqueued]) >= endNs - 1)) enqueued++;
      if (enqueued > 0) gainNs += this.releasedSoonerNs(step, enqueued, played, gainNs);
      this.stepGains.set(step, gainNs);
      if (host.next.at(step) < 0) savingNs = Math.min(savingNs, gainNs + lastNs - endNs);
    }
    return Math.max(0, savingNs);
  }

  /**
   * A non-blocking enqueue waits for the device all the same if the queue is full, or if the driver stages its bytes
   * while a transfer runs. It then returns sooner by as much as the device is ahead.
   */
  private releasedSoonerNs(step: number, enqueued: number, ended: number, gainNs: number): number {
    const { graph } = this;
    const { work, workByEnd } = graph.orders;
    const { commands, host, times } = graph.process;
    const row = work[enqueued - 1];
    if (graph.commandLinks.enqueuedIn.at(row) !== step || host.isWait(step)) return 0;
    const isRunning = ended < workByEnd.length && times.startNs.at(workByEnd[ended]) < host.endNs.at(step);
    if (!isRunning && ended === 0) return 0;
    const latest = workByEnd[isRunning ? ended : ended - 1];
    const callNs = commands.callNs.at(row);
    const isStaged =
      graph.isTransfer(row) &&
      graph.isTransfer(latest) &&
      !commands.operation(row).isTimedByCall &&
      times.endNs.at(latest) > host.startNs.at(step) &&
      callNs > graph.runningNs(latest) / 2;
    if (!isStaged && enqueued - ended < FULL_QUEUE) return 0;
    this.usualEnqueueNs ??= quantile(work.subarray(0, FULL_QUEUE), (first) => commands.callNs.at(first), 0.25);
    if (callNs < this.usualEnqueueNs * HELD_FACTOR) return 0;
    const leadNs = this.playCommand(latest) - gainNs;
    return Math.max(0, Math.min(leadNs, callNs - this.usualEnqueueNs, host.durationNs(step) - this.callCutNs(step)));
  }

  /** A callback begins as long after the last of its causes as it did. */
  private gainOfEntry(entry: number, links: CallbackLinks): number {
    const { host, times } = this.graph.process;
    const [row, origin, previous] = [links.command.at(entry), links.origin.at(entry), host.previous.at(entry)];
    const causes: [timeNs: number, gainNs: number][] = [];
    if (row >= 0) causes.push([times.endNs.at(row), this.commandGains.at(row)]);
    if (previous >= 0) causes.push([host.endNs.at(previous), this.stepGains.at(previous)]);
    if (origin >= 0) causes.push([links.originNs.at(entry), this.gainAt(origin, links.originNs.at(entry))]);
    if (causes.length === 0) return 0;
    const freeNs = Math.max(...causes.map(([timeNs]) => timeNs));
    const around = host.callbacks.around.at(entry);
    const cutNs = this.gainAt(around, host.endNs.at(entry)) - this.gainAt(around, freeNs);
    return Math.min(...causes.map(([timeNs, gainNs]) => gainNs + freeNs - timeNs)) + cutNs;
  }

  private gainBefore(step: number): number {
    const { hostLinks, callbackLinks, process } = this.graph;
    const { host } = process;
    if (callbackLinks && host.role(step) === Role.entry) return this.gainOfEntry(step, callbackLinks);
    const previous = host.previous.at(step);
    let gainNs = previous < 0 ? 0 : this.stepGains.at(previous);
    const waker = hostLinks.waker.at(step);
    if (waker >= 0 && hostLinks.wokenNs.at(step) <= host.startNs.at(step)) {
      const slackNs = hostLinks.wokenNs.at(step) - (previous < 0 ? 0 : host.endNs.at(previous));
      // A callback may return only after the step that it woke, and has then not been played yet.
      const isLeaving = host.role(waker) === Role.exit && host.endNs.at(waker) >= host.startNs.at(step);
      const wakerNs = isLeaving
        ? this.stepGains.at(host.previous.at(waker)) + this.ownCodeCuts.at(waker)
        : this.stepGains.at(waker);
      gainNs = Math.min(gainNs + slackNs, wakerNs);
    }
    return gainNs + this.ownCodeCuts.at(step);
  }

  /** What is cut from a call or a run is taken as evenly spread over it. */
  private gainAt(step: number, timeNs: number): number {
    if (step < 0) return 0;
    const { host } = this.graph.process;
    const cutNs = this.callCutNs(step);
    if (cutNs === 0 || host.isWait(step)) return this.gainBefore(step);
    const share = Math.min(1, cutNs / (host.durationNs(step) || 1));
    return this.gainBefore(step) + Math.round(Math.max(0, timeNs - host.startNs.at(step)) * share);
  }

  private playStep(step: number): number {
    const { hostLinks, callbackLinks, process } = this.graph;
    const { host, times } = process;
    const startNs = host.startNs.at(step);
    const endNs = host.endNs.at(step);
    let gainNs = this.gainBefore(step);
    if (this.isSkipped.at(step)) return gainNs + endNs - startNs - (callbackLinks ? host.callbacks.insideNs(step) : 0);
    let freeNs = startNs;
    const awaited = hostLinks.awaited.at(step);
    if (hostLinks.waker.at(step) >= 0 && hostLinks.wokenNs.at(step) > startNs) {
      freeNs = hostLinks.wokenNs.at(step);
      gainNs = Math.min(gainNs + freeNs - startNs, this.gainAt(hostLinks.waker.at(step), freeNs));
    } else if (awaited >= 0) {
      const workEndNs = times.endNs.at(awaited);
      freeNs = Math.max(startNs, workEndNs);
      gainNs = Math.min(
        gainNs + freeNs - startNs,
        this.commandGains.at(awaited) + freeNs - workEndNs,
        this.waitLimits.at(step),
      );
    }
    const exit = callbackLinks ? callbackLinks.heldBy.at(step) : -1;
    if (exit >= 0) {
      const laterNs = host.endNs.at(exit) - freeNs;
      gainNs = Math.min(gainNs + Math.max(0, laterNs), this.stepGains.at(exit) + Math.max(0, -laterNs));
      freeNs += Math.max(0, laterNs);
    }
    return gainNs + Math.min(this.callCutNs(step), Math.max(0, endNs - freeNs));
  }

  private playCommand(row: number): number {
    const { commandLinks: links, hostLinks, process } = this.graph;
    const { commands, times, host } = process;
    const startNs = times.startNs.at(row);
    const delayNs = links.delayNs(row);
    const cutNs = Math.min(this.delayCuts.at(row), delayNs);
    // A cause that was not the last would be followed by the usual delay, less the same share.
    const keptShare = cutNs > 0 ? 1 - cutNs / delayNs : 1;
    const ownNs = delayNs < OUTLYING_DELAY_NS ? 0 : delayNs - cutNs;
    const afterHostNs = ownNs || Math.round(this.usual.afterHostNs * keptShare);
    const afterWorkNs = ownNs || Math.round(this.usual.afterWorkNs * keptShare);
    const enqueueNs = commands.callStartNs.at(row) || 0;
    const release = links.releases.size > 0 ? links.releases.get(row) : undefined;

    let gainNs =
      this.gainAt(links.enqueuedIn.at(row), enqueueNs) + slackOf(startNs - enqueueNs, delayNs, cutNs, afterHostNs);
    if (release)
      gainNs = Math.min(
        gainNs,
        this.gainAt(release.step, release.timeNs) + slackOf(startNs - release.timeNs, delayNs, cutNs, afterHostNs),
      );
    for (let link = 0; link < 3; link++) {
      const other = (link === 0 ? links.gate : link === 1 ? links.queued : links.rival).at(row);
      if (other >= 0)
        gainNs = Math.min(
          gainNs,
          this.commandGains.at(other) + slackOf(startNs - times.endNs.at(other), delayNs, cutNs, afterWorkNs),
        );
    }
    const endNs = times.endNs.at(row);
    gainNs += Math.min(this.runningCuts.at(row), endNs - startNs);
    this.commandGains.set(row, gainNs);

    const wait = hostLinks.alsoAwaitedBy.at(row);
    if (wait < 0) return gainNs;
    const freeNs = Math.max(host.startNs.at(wait), times.endNs.at(hostLinks.awaited.at(wait)));
    this.waitLimits.set(wait, Math.min(this.waitLimits.at(wait), gainNs + freeNs - endNs));
    return gainNs;
  }
}

/** How much sooner a command could start after a cause that ended `sinceNs` before it did. */
function slackOf(sinceNs: number, delayNs: number, cutNs: number, usualNs: number): number {
  return sinceNs <= delayNs ? cutNs : Math.max(cutNs, sinceNs - usualNs);
}
