import type { CallBatch } from "../format/call-batch.js";
import type { StoredCommand } from "../format/command-records.js";
import type { PollingLoop, RecordSink } from "../format/decoder.js";
import { CommandFlag } from "../format/generated/layout.js";
import type { Stored } from "../format/records.js";
import { entryOf } from "../math/arithmetic.js";
import { BlockedTime } from "./blocked-time.js";
import { CallbackSieve } from "./callback-sieve.js";
import { CommandTable } from "./commands/table.js";
import { Pauses } from "./coverage.js";
import { HostSteps } from "./host-steps.js";
import { AllocationTable } from "./objects/allocation-table.js";
import { ProgramTable } from "./objects/program-table.js";
import { RangeTable } from "./ranges.js";
import { StackTable } from "./symbols/stack-table.js";
export interface RecordedBuffer {
  revision: number;
  contents: (Pick<StoredCommand, "functionId" | "nameId" | "shape" | "bytes"> & {
    syncPoint: number | null;
    waitsFor: number[];
  })[];
}

/** The latest status of a user event, and when and by which thread it was given. */
export type UserEventState = Stored<"userEvent"> & { tid: number };

/** Sees a process's calls as they are read. `ranges` then holds all that the batch's thread had begun by its end. */
export interface CallWatcher {
  calls?(batch: CallBatch, ranges: RangeTable): void;
  polling?(loop: PollingLoop, ranges: RangeTable): void;
}

/** Gathers one file's records in tables. process.ts then works out what they mean together. */
export class ProcessRecords {
  readonly commands = new CommandTable();
  readonly host = new HostSteps();
  readonly sieve = new CallbackSieve(this.host);
  readonly blocked = new BlockedTime();
  readonly names = new Map<number, string>();
  readonly stacks = new StackTable();
  readonly ranges = new RangeTable();
  readonly pauses = new Pauses();
  readonly allocations = new AllocationTable();
  readonly programs = new ProgramTable();
  readonly devices = new Map<number, Stored<"device">>();
  readonly deviceTraits = new Map<number, Stored<"deviceTraits">>();
  readonly notices: Stored<"notice">[] = [];
  readonly timerSamples: Stored<"timerSample">[] = [];
  readonly eventCosts: Stored<"eventCost">[] = [];
  readonly leaks: Stored<"leak">[] = [];
  readonly uploads: (Stored<"upload"> & { tid: number })[] = [];
  readonly userEvents = new Map<number, UserEventState>();
  readonly commandBuffers = new Map<number, RecordedBuffer>();
  /** Of the latest range, mark, pause or callback. */
  lastSteeringNs = 0;

  /** Ranges, marks and pauses are taken to be no later than `latestNs`. Only damage makes them so. */
  sink(watchers: CallWatcher[], latestNs: number): RecordSink {
    const { commands, host, sieve, stacks, ranges, allocations, programs, userEvents } = this;
    const commandBuffer = (number: number) =>
      entryOf(this.commandBuffers, number, () => ({ revision: 0, contents: [] }));
    const steering = <Timed extends { timeNs: number }>(record: Timed): Timed => {
      record.timeNs = Math.min(record.timeNs, latestNs);
      this.lastSteeringNs = Math.max(this.lastSteeringNs, record.timeNs);
      return record;
    };
    return {
      calls(batch) {
        if (sieve.passes(batch)) host.addCalls(batch);
        for (const watcher of watchers) watcher.calls?.(batch, ranges);
      },
      polling(loop) {
        sieve.keep(loop.tid);
        host.addPolling(loop);
        for (const watcher of watchers) watcher.polling?.(loop, ranges);
      },
      ownTime(span, { tid }) {
        sieve.keep(tid);
        if (span.endNs <= latestNs) host.addOwnTime(tid, span);
      },
      blocked: (span, { tid }) => span.endNs <= latestNs && this.blocked.add(tid, span),
      callback: (callback, { tid }) => sieve.enter(tid, steering(callback)),
      callbackEnd: (end, { tid }) => sieve.leave(tid, steering(end).timeNs),
      command: (command, call) => commands.addCommand(command, call),
      outcome: (outcome) => commands.addOutcome(outcome),
      commandStack: ({ id, stack }) => commands.setStack(id, stack),
      commandBuffer: ({ number, revision }) => Object.assign(commandBuffer(number), { revision }),
      recordedCommand({ id, queue, functionId, nameId, shape, bytes, flags, waits }) {
        const syncPoint = flags & CommandFlag.hasSyncPoint ? id : null;
        commandBuffer(queue).contents.push({
          functionId,
          nameId,
          shape,
          bytes,
          syncPoint,
          waitsFor: Array.from(waits),
        });
      },
      userEvent(event, { tid }) {
        sieve.keep(tid);
        if (event.id && event.timeNs >= (userEvents.get(event.id)?.timeNs ?? 0))
          userEvents.set(event.id, { ...event, tid });
      },
      name: ({ id, text }) => this.names.set(id, text),
      device: (device) => this.devices.set(device.id, device),
      deviceTraits: (traits) => this.deviceTraits.set(traits.device, traits),
      notice: (notice) => this.notices.push(notice),
      timerSample: (sample) => this.timerSamples.push(sample),
      module: (module) => stacks.modules.set(module.id, module),
      pythonCode: (code) => stacks.pythonCodes.set(code.id, code),
      stack: (stack) => stacks.all.set(stack.id, stack),
      range: (range, { tid }) => ranges.add(steering(range), tid),
      pause: (pause) => this.pauses.add(steering(pause)),
      allocation: (allocation) => allocations.add(allocation),
      deallocation: (deallocation) => allocations.free(deallocation),
      compilation: (compilation, { tid }) => programs.addCompilation(compilation, tid),
      build: ({ fingerprint }, { tid, endNs }) => programs.fingerprints.set(`${tid} ${endNs}`, fingerprint),
      kernel: (kernel) => programs.kernels.push(kernel),
      program: (program) => programs.recipes.set(program.id, program),
      kernelName: ({ nameId, program }) => programs.programsByName.set(nameId, program),
      localArgument: (argument) => programs.addLocalArgument(argument),
      eventCost: (cost) => this.eventCosts.push(cost),
      leak: (leak) => this.leaks.push(leak),
      upload: (upload, { tid }) => this.uploads.push({ ...upload, tid }),
    };
  }
}
