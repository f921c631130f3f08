// The OpenCL C that the counted copy records with, and the layout of the one buffer that it records into.
//
// A work-item counts in private memory, and adds its counts to the buffer when it ends. It needs no barrier and only
// 32-bit atomics. The buffer's words are: a header; the counters; a slot for each sampled work-item; and two bitmaps,
// with a bit for each byte of the launch's buffers that was read, and for each that was written.
import type { Launch } from "../launch.js";
import type { Probes } from "./probes.js";

/** Copies of the counters, so that work-groups seldom contend for one. */
const SHARDS = 64;
/** How many of a site's first addresses or turns a sampled work-item keeps. */
export const KEPT = 8;
const SAMPLED_LANES = 256;
/** Work-groups sampled along each dimension, by the number of dimensions. */
const SAMPLED_GROUPS = [8, 3, 2];
const SLOTS = 9 * SAMPLED_LANES;
/** The slots taken, the local size, and a zero. */
const HEADER_WORDS = 5;
/** The work-group, the lane, and the global id. */
const SLOT_HEADER_WORDS = 5;
/** Visits, the bytes of an access, and the values kept. */
const SITE_WORDS = 2 + KEPT;

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
const bitmapWords = ({ kind, bytes }: Launch["memories"][number]): number =>
  kind === "image" ? 0 : Math.ceil(bytes / 32);

export function layoutOf({ memories }: Launch, { blocks, sites }: Probes) {
  const counters = sites.length + blocks.length;
  const slotsAt = HEADER_WORDS + SHARDS * counters * 2;
  const slotWords = SLOT_HEADER_WORDS + sites.length * SITE_WORDS;
  const loadedAt = slotsAt + SLOTS * slotWords;
  const bitmap = sum(memories.map(bitmapWords));
  const storedAt = loadedAt + bitmap;
  return { sites: sites.length, counters, slotsAt, slotWords, loadedAt, storedAt, words: storedAt + bitmap };
}

export type Layout = ReturnType<typeof layoutOf>;

/** A kernel's argument that points into one of the launch's memories. */
export interface BufferArgument {
  name: string;
  space: string;
  memory: number;
  offset: number;
}

/** The kernel's first statements. */
export const prologue = (buffers: BufferArgument[]): string =>
  "_qs_state _qs_own;_QS_STATE=&_qs_own;_qs_start(_qs,_qs_out);" +
  buffers.map(({ name, offset }, index) => `_qs->base[${index}]=(size_t)${name}-${offset}UL;`).join("");

export function recorderSource(launch: Launch, layout: Layout, buffers: BufferArgument[], hasGeneric: boolean): string {
  const { counters, slotsAt, slotWords, loadedAt, storedAt } = layout;
  const marks = (space: string): string[] =>
    buffers.flatMap(({ space: own, memory }, index) => {
      if (own !== space) return [];
      const bitmap = sum(launch.memories.slice(0, memory).map(bitmapWords));
      return `_qs_mark(_qs->out + ${bitmap}UL, how, at - _qs->base[${index}], size, ${launch.memories[memory].bytes}UL);`;
    });
  const accessor = (space: string): string => `
__attribute__((noinline)) static void _qs_touch_${space}(_QS_STATE, uint site, uint how, uint size, uint lanes, ulong at) {
  uint bytes = 0;
  for (uint left = lanes; left; left &= left - 1) bytes += size;
  _qs->count[site] += bytes;
  _qs_note(_qs, site, (uint)at + size * (31 - clz(lanes & -lanes)), bytes);
  for (; lanes; lanes >>= 1, at += size)
    if (lanes & 1) { ${marks(space).join(" ")} }
}
static __${space} void *_qs_${space}(_QS_STATE, uint site, uint how, uint size, uint lanes, __${space} void *p) {
  _qs_touch_${space}(_qs, site, how, size, lanes, (size_t)p + _qs->zero);
  return p;
}
#define _qs_${space}_pointer __${space} void *`;
  // Intel's CPU runtime calls every pointer global, so one that claims to be must also lie in a buffer.
  const inBuffer = buffers.map(({ memory }, index) => `at - _qs->base[${index}] < ${launch.memories[memory].bytes}UL`);
  const generic = `
static void *_qs_generic(_QS_STATE, uint site, uint how, uint size, uint lanes, void *p) {
  ulong at = (size_t)to_global(p);
  if (${[...inBuffer, 0].join(" || ")}) _qs_global(_qs, site, how, size, lanes, to_global(p));
  else if (at) _qs->count[site + 2]++;
  else if (to_local(p)) _qs_local(_qs, site + 1, how, size, lanes, to_local(p));
  return p;
}
#define _qs_generic_pointer void *`;
  const sampled = SAMPLED_GROUPS[launch.global.length - 1];
  return `
#if __OPENCL_C_VERSION__ < 120
#define static
#endif
typedef struct {
  __global uint *out, *slot;
  // Unknown to the compiler. PoCL 3.1 crashes if a local variable's address is folded into another function.
  ulong zero;
  ulong base[${buffers.length + 1}], count[${counters}];
} _qs_state;
#define _QS_STATE __private _qs_state *_qs
#define _QS_COUNT(block) _qs->count[${layout.sites} + block]++
#define _QS_PART(space, site, how, size, lanes, p) \\
  ((__typeof__((p) + 0))space(_qs, site, how, size, lanes, (space##_pointer)(p)))
#define _QS_WHOLE(space, site, how, p) \\
  ((__typeof__((p) + 0))space(_qs, site, how, sizeof *(p), 1, (space##_pointer)(p)))
#define _QS_AS(value, type) as_##type(value)

static uint _qs_group(void) {
  return get_group_id(0) + get_num_groups(0) * (get_group_id(1) + get_num_groups(1) * get_group_id(2));
}
static int _qs_is_sampled(ulong group, ulong groups) {
  int is = 0;
  for (uint part = 0; part < ${sampled}; part++) is |= group == (2 * part + 1) * groups / ${2 * sampled};
  return is;
}
static void _qs_start(_QS_STATE, __global uint *out) {
  _qs->out = out;
  _qs->slot = 0;
  _qs->zero = out[4];
  for (uint i = 0; i < ${counters}; i++) _qs->count[i] = 0;
  uint lane = get_local_id(0) + get_local_size(0) * (get_local_id(1) + get_local_size(1) * get_local_id(2));
  if (lane == 0 && _qs_group() == 0) { ${[0, 1, 2].map((d) => `out[${1 + d}] = get_local_size(${d});`).join(" ")} }
  if (lane < ${SAMPLED_LANES}${[0, 1, 2].map((d) => ` && _qs_is_sampled(get_group_id(${d}), get_num_groups(${d}))`).join("")}) {
    __global uint *slot = out + ${slotsAt} + atomic_inc(out) * ${slotWords}UL;
    slot[0] = _qs_group();
    slot[1] = lane;
    ${[0, 1, 2].map((d) => `slot[${2 + d}] = get_global_id(${d});`).join(" ")}
    _qs->slot = slot + ${SLOT_HEADER_WORDS};
  }
}
static void _qs_finish(_QS_STATE) {
  __global uint *total = _qs->out + ${HEADER_WORDS} + _qs_group() % ${SHARDS} * ${2 * counters};
  for (uint i = 0; i < ${counters}; i++, total += 2) {
    uint low = _qs->count[i], high = _qs->count[i] >> 32;
    if (low && atomic_add(total, low) + low < low) high++;
    if (high) atomic_add(total + 1, high);
  }
}
__attribute__((noinline)) static void _qs_keep(__global uint *kept, uint value, uint bytes) {
  uint visit = kept[0]++;
  kept[1] = bytes;
  if (visit < ${KEPT}) kept[2 + visit] = value;
}
static void _qs_note(_QS_STATE, uint site, uint value, uint bytes) {
  if (_qs->slot) _qs_keep(_qs->slot + site * ${SITE_WORDS}, value, bytes);
}
// A case that is fallen into is not the one that was chosen.
__attribute__((noinline)) static void _qs_turn(_QS_STATE, uint site, uint arm) {
  if (!_qs->slot) return;
  __global uint *kept = _qs->slot + site * ${SITE_WORDS};
  if (kept[0] - 1 < ${KEPT} && !kept[1 + kept[0]]) kept[1 + kept[0]] = arm;
}
static void _qs_set(__global uint *word, uint bits) {
  if ((*word & bits) != bits) atomic_or(word, bits);
}
static void _qs_mark(__global uint *bitmaps, uint how, ulong from, uint size, ulong limit) {
  if (from >= limit) return;
  for (ulong end = from + size < limit ? from + size : limit; from < end; from = (from | 31) + 1) {
    uint bits = (~0u << (from & 31)) & (end > (from | 31) ? ~0u : (1u << (end & 31)) - 1);
    if (how & 1) _qs_set(bitmaps + ${loadedAt}UL + (from >> 5), bits);
    if (how & 2) _qs_set(bitmaps + ${storedAt}UL + (from >> 5), bits);
  }
}
${["global", "constant", "local"].map(accessor).join("")}${hasGeneric ? generic : ""}
#undef static
`;
}

/** What one sampled work-item did at one site. */
export interface Visits {
  count: number;
  bytes: number;
  /** The low 32 bits of the first addresses, or the first arms taken. */
  values: Uint32Array;
}

export interface SampledItem {
  group: number;
  /** Its position in its work-group. */
  lane: number;
  id: number[];
  at(site: number): Visits;
}

export interface Recording {
  local: number[];
  siteBytes: number[];
  blockRuns: number[];
  items: SampledItem[];
  distinct: { loadBytes: number; storeBytes: number; eitherBytes: number };
}

function bitCount(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export function readRecording(bytes: Uint8Array, layout: Layout): Recording {
  const words = new Uint32Array(new Uint8Array(bytes).buffer);
  const totals = Array.from({ length: layout.counters }, () => 0);
  for (let index = 0; index < SHARDS * layout.counters; index++) {
    totals[index % layout.counters] += words[HEADER_WORDS + 2 * index] + words[HEADER_WORDS + 2 * index + 1] * 2 ** 32;
  }
  const items = Array.from({ length: Math.min(words[0], SLOTS) }, (_, index): SampledItem => {
    const slot = words.subarray(layout.slotsAt + index * layout.slotWords);
    const at = (site: number): Visits => {
      const from = SLOT_HEADER_WORDS + site * SITE_WORDS;
      const count = slot[from];
      return { count, bytes: slot[from + 1], values: slot.subarray(from + 2, from + 2 + Math.min(count, KEPT)) };
    };
    return { group: slot[0], lane: slot[1], id: [...slot.subarray(2, SLOT_HEADER_WORDS)], at };
  });
  const distinct = { loadBytes: 0, storeBytes: 0, eitherBytes: 0 };
  for (let index = 0; index < layout.storedAt - layout.loadedAt; index++) {
    const [loaded, stored] = [words[layout.loadedAt + index], words[layout.storedAt + index]];
    distinct.loadBytes += bitCount(loaded);
    distinct.storeBytes += bitCount(stored);
    distinct.eitherBytes += bitCount(loaded | stored);
  }
  return {
    local: [...words.subarray(1, 4)],
    siteBytes: totals.slice(0, layout.sites),
    blockRuns: totals.slice(layout.sites),
    items: items.sort((a, b) => a.group - b.group || a.lane - b.lane),
    distinct,
  };
}
