// What each finding says, and how large it must be to be worth saying.

import type { FindingId, Observation } from "../../report/findings/detector.js";
import { demangle, shortName } from "../../text/kernel-name.js";
import { counted, formatBytes, formatDuration } from "../../text/units.js";

type Sums = Required<Pick<Observation, "count" | "costNs" | "other" | "subject">> & Pick<Observation, "detail">;

interface Advice {
  /** The least share of the time after start-up and first builds that is worth reporting. */
  leastShare: number;
  leastNs?: number;
  message(sums: Sums): string;
  fix(sums: Sums): string;
}

const each = (total: number, count: number): string => formatDuration(total / count);
const kernel = (name: string): string => shortName(demangle(name), 48);

export const advice: Record<FindingId, Advice> = {
  "device-idle": {
    leastShare: 0.25,
    leastNs: 100e6,
    message: ({ count, costNs, other }) =>
      `The device sat idle while the host ran its own code for ${formatDuration(costNs)}, in ${counted(count, "pause")}; it worked for ${formatDuration(other)}.`,
    fix: () =>
      "Shorten that host work, or enqueue the next commands before doing it; a CPU profiler will show what it is.",
  },
  "sync-per-launch": {
    leastShare: 0.1,
    message: ({ subject, count, costNs, other, detail }) =>
      `${subject} follows ${detail === "1" ? "nearly every launch" : `every ${detail} launches or so`}: ${counted(count, "round trip")}, each losing ${each(costNs, count)} for ${each(other, count)} of work.`,
    fix: () => "Enqueue many launches and wait once, only when the host needs a result.",
  },
  "launch-bound": {
    leastShare: 0.1,
    message: ({ subject, count, costNs, other }) =>
      `${counted(count, "short launch", "short launches")}, mostly of ${kernel(subject)}, run for ${each(other, count)} each and cost ${each(costNs, count)} each to launch.`,
    fix: () => "Give each launch more work: a larger range, a loop inside the kernel, or fused kernels.",
  },
  "small-transfers": {
    leastShare: 0.1,
    message: ({ subject, count, costNs, other }) =>
      `${counted(count, "small transfer")}, mostly ${subject}, move ${formatBytes(other / count)} each and cost ${each(costNs, count)} each.`,
    fix: () => "Pack the pieces into one transfer, or keep them on the device.",
  },
  "transfer-bound": {
    leastShare: 0.2,
    message: ({ count, costNs, other }) =>
      `${counted(count, "large transfer")} between host and device repeat the same sizes for ${formatDuration(costNs)}, against ${formatDuration(other)} of kernels.`,
    fix: () => "Keep the data on the device between kernels, and move only what has changed.",
  },
  "no-overlap": {
    leastShare: 0.15,
    message: ({ count, other }) =>
      `${counted(count, "large transfer")} and ${formatDuration(other)} of kernels take turns and hardly ever overlap.`,
    fix: () => "If the pieces are independent, move the next one on a second queue while the current one is computed.",
  },
  "repeated-build": {
    leastShare: 0.05,
    message: ({ count, costNs }) =>
      `${counted(count, "build")} of ${each(costNs, count)} each repeated an earlier one, with the same source, options and device.`,
    fix: () => "Build once, and keep the program and its kernels.",
  },
  "slow-build": {
    leastShare: 0.33,
    leastNs: 1e9,
    message: ({ count, costNs }) => `Compiling ${counted(count, "program")} took ${formatDuration(costNs)}.`,
    fix: () =>
      "Run again, as many drivers and libraries cache builds; if it stays slow, save the binary and load that.",
  },
  "allocation-churn": {
    leastShare: 0.1,
    message: ({ count, costNs }) =>
      `Device memory was freed and allocated again ${counted(count, "time")}, at ${each(costNs, count)} each time.`,
    fix: () => "Allocate once outside the loop, and reuse the memory.",
  },
  "kernel-outlier": {
    leastShare: 0.15,
    leastNs: 20e6,
    message: ({ subject, count, costNs, other, detail }) =>
      detail === undefined
        ? `${counted(count, "launch", "launches")} of ${kernel(subject)} ran for ${each(costNs + other, count)}${count > 1 ? " each" : ""}, against ${each(other, count)} for a typical one of that size.`
        : `${count > 1 ? `${count} first launches, above all that` : "The first launch"} of ${kernel(detail)}${count > 1 ? "," : ""} took ${formatDuration(costNs)} more than later ones, counting the wait to start.`,
    fix: ({ detail }) =>
      detail === undefined
        ? "Look at what differs in those launches: their arguments, their data, or other users of the device."
        : "Drivers often compile at a first launch and cache the result: run again, or warm kernels up during other work.",
  },
  "busy-polling": {
    leastShare: 0.1,
    message: ({ subject, count, costNs }) =>
      `A loop called ${subject} ${counted(count, "time")}, and so kept a processor core busy for ${formatDuration(costNs)}.`,
    fix: () =>
      "Wait with a blocking call or a callback, which frees the core; the run gets shorter only if cores are scarce.",
  },
  "failed-calls": {
    leastShare: 0,
    leastNs: 0,
    message: ({ subject, count, detail }) =>
      `${subject} failed ${count === 1 ? "once" : counted(count, "time")}${detail ? `${count === 1 ? "" : ", first"} with ${detail}` : ""}.`,
    fix: () => "Check the call's result: the program may be going on without work that it asked for.",
  },
  "work-group-size": {
    leastShare: 0.1,
    message: ({ subject, count, other, detail }) =>
      `${counted(count, "launch", "launches")} of ${kernel(subject)} ran for ${formatDuration(other)} ${detail}.`,
    fix: () =>
      "Use a multiple of that size, or let the driver choose; a kernel that is bound by memory will gain less than this.",
  },
  "repeated-upload": {
    leastShare: 0,
    leastNs: 1e6,
    message: ({ count, costNs, other }) =>
      `${counted(count, "upload")} sent ${formatBytes(other)} that the device already had in that place, which took ${formatDuration(costNs)}.`,
    fix: () => "Upload such data once, or only when it has changed.",
  },
  "rank-imbalance": {
    leastShare: 0.1,
    message: ({ subject, count, costNs, other }) =>
      `Rank ${subject} keeps its device busy for ${formatDuration(costNs + other)}, against a mean of ${formatDuration(other)} over ${counted(count, "rank")}.`,
    fix: () => "Spread the work evenly, or check that this rank's device is not slower or shared.",
  },
};
