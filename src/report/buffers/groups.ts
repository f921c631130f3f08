// Which of a process's allocations count as one buffer: those of one size from one place. Where places are unknown, an
// allocation counts as the one of its size that was freed before it.

import { entryOf, largestFirst } from "../../math/arithmetic.js";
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

function groupAllocations(part: ProcessPart): Map<number, BufferGroup> {
  const { id, functionId, flags, bytes, stack, madeNs, freedNs } = part.process.allocations;
  const made = [...id.keys()].sort((a, b) => madeNs[a] - madeNs[b]);
  const freed = made.filter((row) => Number.isFinite(freedNs[row])).sort((a, b) => freedNs[a] - freedNs[b]);
  const keyOf = (row: number): string =>
    `${functionId[row]} ${flags[row]} ${bytes[row]} ${placeKey(part.callSiteOf(stack[row]))}`;
  const groups = new Map<number, BufferGroup>();
  const open = new Map<string, BufferGroup[]>();
  let [count, nextFreed] = [0, 0];
  for (const row of made) {
    for (; freedNs[freed[nextFreed]] < madeNs[row]; nextFreed++) {
      const group = groups.get(id[freed[nextFreed]]);
      if (group && !group.callSite) open.get(keyOf(freed[nextFreed]))?.push(group);
    }
    const [alike, callSite] = [entryOf(open, keyOf(row), () => []), part.callSiteOf(stack[row])];
    const group = alike.pop() ?? {
      name: `buffer ${++count}`,
      kind: objectTypeOf(functionId[row]),
      eachBytes: bytes[row],
      callSite,
    };
    if (callSite) alike.push(group);
    groups.set(id[row], group);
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
    .map(
      ([{ name, eachBytes, callSite }]) =>
        `${name} (${formatBytes(eachBytes)}${callSite ? `, ${formatPlace(callSite)}` : ""})`,
    );
  return counts.size > MOST_NAMED ? `${named.join(", ")} and ${counts.size - MOST_NAMED} more` : named.join(" and ");
}
