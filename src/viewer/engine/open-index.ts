// An index with its store: lanes and command rows, each read when it is first asked for.
import { countAtMost } from "../../math/rows.js";
import type { Index, LaneEntry, Store } from "./contents.js";
import { Lane } from "./lane.js";
import { BLOCK_COMMANDS, Block, commandFields, type IndexedCommand, NumberReader, readFloats } from "./layout.js";

/** Names one slice for good: the same trace always gives the same places. */
export interface Place {
  lane: number;
  ordinal: number;
}

export interface Placed extends Place {
  startNs: number;
  endNs: number;
  style: number;
}

export interface ViewWindow {
  fromNs: number;
  toNs: number;
}

export class OpenIndex {
  private readonly lanes = new Map<number, Lane>();
  private readonly directories = new Map<number, Float64Array>();

  constructor(
    readonly index: Index,
    private readonly store: Store,
  ) {}

  lane(id: number): Lane {
    if (!Number.isInteger(id) || !this.index.lanes[id]) throw new RangeError(`there is no lane ${id}`);
    const lane = this.lanes.get(id) ?? new Lane(this.store, this.index.lanes[id]);
    this.lanes.set(id, lane);
    return lane;
  }

  lanesWhere(matches: (entry: LaneEntry) => boolean): number[] {
    return this.index.lanes.flatMap((entry, id) => (matches(entry) ? id : []));
  }

  placed({ lane, ordinal }: Place): Placed | null {
    const slice = this.lane(lane).slice(ordinal);
    return slice && { lane, ordinal, startNs: slice.startNs, endNs: slice.endNs, style: slice.style };
  }

  /** `number` counts from 1. */
  command(process: number, number: number): IndexedCommand {
    return this.commandBlock(process, Math.floor((number - 1) / BLOCK_COMMANDS))[(number - 1) % BLOCK_COMMANDS];
  }

  /** The first `most` commands of the call that a thread began at `enqueueNs`. */
  commandsOfCall(process: number, tid: number, enqueueNs: number, most: number): IndexedCommand[] {
    const directory = this.directory(process);
    const blocksBy = (timeNs: number) =>
      countAtMost(directory.length / Block.size, (block) => directory[block * Block.size + Block.enqueueNs], timeNs);
    const rows: IndexedCommand[] = [];
    const end = blocksBy(enqueueNs);
    for (let block = Math.max(0, blocksBy(enqueueNs - 1) - 1); block < end && rows.length < most; block++) {
      rows.push(...this.commandBlock(process, block).filter((row) => row.enqueueNs === enqueueNs && row.tid === tid));
    }
    return rows.slice(0, most);
  }

  private directory(process: number): Float64Array {
    const directory = this.directories.get(process) ?? readFloats(this.store, this.index.processes[process].commands);
    this.directories.set(process, directory);
    return directory;
  }

  private commandBlock(process: number, block: number): IndexedCommand[] {
    const entry = this.directory(process).subarray(block * Block.size);
    const numbers = new NumberReader(this.store.read(entry[Block.offset], entry[Block.bytes]));
    const list = () => Array.from({ length: numbers.next() }, () => numbers.next());
    const rows: IndexedCommand[] = [];
    while (!numbers.isDone) {
      const row = {} as IndexedCommand;
      for (const field of commandFields) row[field] = numbers.nextKnown();
      rows.push(Object.assign(row, { waitsFor: list(), awaitedBy: list() }));
    }
    return rows;
  }
}
