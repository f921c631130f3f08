// What the counted copy of a kernel measures, and what each measurement stands for in the source.
import type { Direction } from "./built-ins.js";
import type { Operation, Place } from "./explanation.js";

/** One way out of a branch: 0 where none of its bodies is entered, and from 1 for those. */
export interface Arm {
  site: number;
  arm: number;
}

/** Code whose parts all run equally often, so that one counter serves for it. */
export interface Block {
  /** The key of its function. A function's first block counts its calls. */
  owner: string;
  /** The branches that lead to it, within its function. */
  arms: Arm[];
}

/** What one run of a block does on one line. */
export type Charge = { block: number; place: Place } & (
  | { kind: "operation"; operation: Operation; amount: number }
  | { kind: "statement" | "access" }
  | { kind: "call" | "uncounted"; name: string }
);

export interface AccessSite {
  kind: "access";
  place: Place;
  space: "global" | "constant" | "local";
  direction: Direction;
  /** As written, after preprocessing. */
  text: string;
}

/**
 * A place whose addresses or turns are kept for the sampled work-items. An access also counts its bytes,
 * and `unplaced` counts the accesses through a generic pointer whose memory is not known.
 */
export type Site = AccessSite | { kind: "if" | "switch" | "loop" | "unplaced"; place: Place };

export interface Probes {
  blocks: Block[];
  charges: Charge[];
  sites: Site[];
}
