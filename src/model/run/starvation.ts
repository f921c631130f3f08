// Whether other programs kept a run from the processors, so that its times say little about it.

import type { Header } from "../../format/header.js";
import { sum } from "../../math/arithmetic.js";

/** A starved process has waited for a processor at least this long, and this share of its life. */
const LEAST_NS = 100e6;
const LEAST_SHARE = 0.2;
/** On many processors, what little others use cannot explain a wait. They must take this share of its own use. */
const LEAST_SHARE_OF_USE = 0.1;
/** Starved processes that lived for less of the run than this do not spoil it. */
const LEAST_SHARE_OF_RUN = 0.1;

/** Summed over the starved processes. */
export interface Starvation {
  waitingNs: number;
  watchedNs: number;
  /** It was mostly a cgroup's quota that stopped them, and not other programs. */
  isThrottled: boolean;
}

/** The library and the launcher each note it from time to time. Null where neither did. */
export const processorTimeOf = ({ processorNs, load }: Header): number | null =>
  Math.max(processorNs, load?.processorNs ?? 0) || null;

const lifeOf = ({ latestNs, load }: Header): number => Math.max(latestNs, load?.watchedNs ?? 0);

/** What the run's other processes used of one's processors, taken as evenly spread over their lives. */
function usedBySiblings(own: Header, all: Header[]): number {
  return sum(all, (other) => {
    const isApart = own.load && other.load && !(own.load.processors & other.load.processors);
    if (other === own || other.host !== own.host || isApart) return 0;
    const laterNs = Number(other.originRawNs - own.originRawNs);
    const overlapNs = Math.min(lifeOf(own), laterNs + lifeOf(other)) - Math.max(0, laterNs);
    return overlapNs > 0 ? ((processorTimeOf(other) ?? 0) * overlapNs) / lifeOf(other) : 0;
  });
}

/** Null for a run that was not starved. A process's own threads, and a job's own ranks, may compete as they like. */
export function starvationOf(headers: Header[], runNs: number): Starvation | null {
  if (process.env.QUEUESCOPE_IGNORE_LOAD === "1") return null;
  const starved = headers.flatMap((header) => {
    const { load } = header;
    const leastNs = Math.max(LEAST_NS, (load?.watchedNs ?? 0) * LEAST_SHARE);
    if (!load || header.isDamaged || load.waitingNs < leastNs) return [];
    const othersNs = Math.max(0, load.othersNs - usedBySiblings(header, headers));
    const isCrowded = othersNs >= Math.max(leastNs, load.processorNs * LEAST_SHARE_OF_USE);
    return isCrowded || load.throttledNs >= leastNs ? [load] : [];
  });
  const total = (field: "watchedNs" | "waitingNs" | "throttledNs"): number => sum(starved, (load) => load[field]);
  if (starved.length === 0 || total("watchedNs") < runNs * LEAST_SHARE_OF_RUN) return null;
  return {
    waitingNs: total("waitingNs"),
    watchedNs: total("watchedNs"),
    isThrottled: total("throttledNs") * 2 > total("waitingNs"),
  };
}
