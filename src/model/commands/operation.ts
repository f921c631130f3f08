import { copiesAtCreation, StoredCommand } from "../../format/command-records.js";
import { CommandFlag } from "../../format/generated/layout.js";
import { withVariant } from "../objects/variants.js";
import type { CommandKind, WorkSize } from "../terms.js";
import { commandKindOf, functionName } from "../vocabulary.js";
export const commandBufferName = (number: number): string => `command buffer ${number}`;

/** A kernel's name as the driver gives it, "command buffer N", or else the function that enqueued the command. */
export function commandName(names: ReadonlyMap<number, string>, functionId: number, nameId: number): string {
  if (commandKindOf(functionId) === "command-buffer") return commandBufferName(nameId);
  return names.get(nameId) ?? (nameId === 0 ? functionName(functionId) : `unknown kernel ${nameId}`);
}

type Described = Pick<
  StoredCommand,
  "functionId" | "nameId" | "queue" | "device" | "flags" | "direction" | "shape" | "shapeNumber"
>;

/** What a command does, where, and for which caller. A program repeats few operations, so its commands share them. */
export class Operation {
  readonly functionId: number;
  readonly nameId: number;
  readonly queue: number;
  readonly device: number;
  /** A set of CommandFlag, and a DirectionCode. */
  readonly flags: number;
  readonly direction: number;
  readonly shape: WorkSize | null;
  readonly shapeNumber: number;
  readonly kind: CommandKind;
  /** False for queuescope's own markers, and where damage has taken all but a command's outcome. */
  readonly isShown: boolean;
  /** Markers and the like occupy no device, and an unrolled replay's time is already in its steps. */
  readonly isWork: boolean;
  /** An upload at creation has no event and no queue, and lasts as long as its call. */
  readonly isTimedByCall: boolean;
  /** A kernel's program, and what tells that from others with a kernel of this name. Null where unknown or needless. */
  program: string | null = null;
  variant: string | null = null;
  /** See `commandName`. Names can come late in a file, so this is set when all of it has been read. */
  name = "";
  /** Another with the same hash. */
  other: Operation | undefined;

  constructor(
    readonly index: number,
    described: Described,
    readonly tid: number,
    /** That of the enqueuing call or, in a Level Zero list, of the call that appended it; 0 for none. */
    readonly stack: number,
  ) {
    this.functionId = described.functionId;
    this.nameId = described.nameId;
    this.queue = described.queue;
    this.device = described.device;
    this.flags = described.flags;
    this.direction = described.direction;
    this.shape = described.shape;
    this.shapeNumber = described.shapeNumber;
    this.kind = commandKindOf(this.functionId);
    this.isTimedByCall = copiesAtCreation(this.functionId);
    this.isShown = !this.has(CommandFlag.hidden);
    this.isWork =
      this.kind === "command-buffer" ? !this.has(CommandFlag.unrolled) : this.kind !== "sync" && this.isShown;
  }

  /** `name`, with the variant if it has one. */
  get title(): string {
    return withVariant(this.name, this.variant);
  }

  /** Whether a transfer's host side is pinned. Null where it has none, or that is unknown. */
  get isPinned(): boolean | null {
    return this.has(CommandFlag.pinned | CommandFlag.pageable) ? this.has(CommandFlag.pinned) : null;
  }

  has(flag: number): boolean {
    return (this.flags & flag) !== 0;
  }
}

/** The index of the operation of a command whose own record is lost. */
export const LOST_OPERATION = 0;

export class OperationTable {
  readonly all = [new Operation(LOST_OPERATION, { ...new StoredCommand(), flags: CommandFlag.hidden }, 0, 0)];
  private readonly byHash = new Map<number, Operation>();

  operationFor(described: Described, tid: number, stack: number): Operation {
    const { functionId, nameId, queue, device, flags, direction, shapeNumber } = described;
    let hash = Math.imul(nameId ^ (functionId << 20), 0x9e3779b1);
    hash = Math.imul(hash ^ queue ^ (flags << 20), 0x9e3779b1);
    hash = Math.imul(Math.imul(hash ^ shapeNumber, 0x9e3779b1) ^ tid, 0x9e3779b1);
    hash = Math.imul(hash ^ stack, 0x9e3779b1) >>> 2;
    const first = this.byHash.get(hash);
    for (let known = first; known; known = known.other) {
      const isSameWork =
        known.nameId === nameId && known.functionId === functionId && known.shapeNumber === shapeNumber;
      const isSamePlace =
        known.queue === queue && known.device === device && known.tid === tid && known.stack === stack;
      if (isSameWork && isSamePlace && known.flags === flags && known.direction === direction) return known;
    }
    const made = new Operation(this.all.length, described, tid, stack);
    made.other = first;
    this.all.push(made);
    this.byHash.set(hash, made);
    return made;
  }
}
