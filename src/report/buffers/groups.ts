// Which of a process's allocations count as one buffer: those of one size from one place. Where places are unknown, an
// allocation counts as the one of its size that was freed before it, and many of one size are taken for a pool.

import { groupBy, largestFirst } from "../../math/arithmetic.js";
import type { AllocationTable } from "../../model/objects/allocation-table.js";
import type { CallSite } from "../../model/terms.js";
import { objectTypeOf } from "../../model/vocabulary.js";
import type { ProcessPart } from "../../read/part.js";
import { formatBytes } from "../../text/units.js";
import { formatPlace } from "../call-sites/place.js";
import { placeKey } from "../merged-rows.js";

export interface BufferGroup {
  name: string;
  kind: string;
  eachBytes: number;
  callSite: CallSite | null;
}

/** More of one size than this, all held at once, are a pool or an array and not the inputs and outputs of a kernel. */
const MOST_TOLD_APART = 4;

/** `rows` are alike, and in order of creation. Each gets the first place that is free, if there are enough for all. */
function placesOf(rows: number[], { madeNs, freedNs }: AllocationTable): number[] | null {
  const holders: number[] = [];
  const places: number[] = [];
  for (const row of rows) {
    const free = holders.findIndex((holder) => freedNs[holder] < madeNs[row]);
    const place = free < 0 ? holders.length : free;
    if (place === MOST_TOLD_APART) return null;
    holders[place] = row;
    places.push(place);
  }
  return places;
}

function groupAllocations(part: ProcessPart): Map<number, BufferGroup> {
  const { allocations } = part.process;
  const { id, functionId, flags, bytes, stack, madeNs } = allocations;
  const made = [...id.keys()].sort((a, b) => madeNs[a] - madeNs[b]);
  const keyOf = (row: number): string =>
    `${functionId[row]} ${flags[row]} ${bytes[row]} ${placeKey(part.callSiteOf(stack[row]))}`;
  const together = groupBy(made, keyOf).flatMap((alike) => {
    const places = part.callSiteOf(stack[alike[0]]) ? null : placesOf(alike, allocations);
    return groupBy(alike.keys(), (at) => places?.[at]).map((same) => same.map((at) => alike[at]));
  });
  const groups = new Map<number, BufferGroup>();
  for (const [position, rows] of together.sort(([a], [b]) => madeNs[a] - madeNs[b]).entries()) {
    const [first] = rows;
    const [kind, callSite] = [objectTypeOf(functionId[first]), part.callSiteOf(stack[first])];
    const group = { name: `buffer ${position + 1}`, kind, eachBytes: bytes[first], callSite };
    for (const row of rows) groups.set(id[row], group);
  }
  return groups;
}

const known = new WeakMap<ProcessPart, Map<number, BufferGroup>>();

/** By an allocation's id. */
export function bufferGroupsOf(part: ProcessPart): Map<number, BufferGroup> {
  const groups = known.get(part) ?? groupAllocations(part);
  known.set(part, groups);
  return groups;
}

export const describeBuffer = ({ name, eachBytes, callSite }: BufferGroup): string =>
  `${name} (${formatBytes(eachBytes)}${callSite ? `, ${formatPlace(callSite)}` : ""})`;

const MOST_NAMED = 2;

/** For a finding: the buffers that most of these transfers move, as "buffer 2 (32.0 KiB)". Empty where none is known. */
export function nameBuffers(part: ProcessPart, rows: Iterable<number>): string {
  const groups = bufferGroupsOf(part);
  const counts = new Map<BufferGroup, number>();
  for (const row of rows) {
    const group = groups.get(part.process.commands.bufferOf(row));
    if (group) counts.set(group, (counts.get(group) ?? 0) + 1);
  }
  const named = largestFirst([...counts], ([, count]) => count)
    .slice(0, MOST_NAMED)
    .map(([group]) => describeBuffer(group));
  return counts.size > MOST_NAMED ? `${named.join(", ")} and ${counts.size - MOST_NAMED} more` : named.join(" and ");
}
