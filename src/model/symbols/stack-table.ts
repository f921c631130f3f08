import { frameOffsetBits, moduleRecordLayout, stackRecordLayout } from "../../format/generated/layout.js";
import { type Fields, TWO_TO_32, WORD_BYTES } from "../../format/words.js";
import { chooseCallSite, type Frame, NO_MODULE } from "./call-site.js";
import { lookUpSymbols, type StoredModule, type SymbolProblem } from "./look-up.js";

const HIGH_OFFSET_BITS = frameOffsetBits - 32;
const BUILD_ID_BYTES = moduleRecordLayout.size - moduleRecordLayout.buildId;

/** For one module, and for all of a process's. A debug link can lead a tool to a file that never ends. */
const MODULE_TIMEOUT_MS = 60_000;
const PROCESS_TIMEOUT_MS = 180_000;

interface Address {
  /** Filled by the look-up. */
  frames: Frame[];
}

/** One process's distinct stacks. Symbols are looked up, for all of them at once, when a frame is first asked for. */
export class StackTable {
  private readonly stacks = new Map<number, { addresses: Address[]; isWhole: boolean }>();
  /** Code in no module has the id 0, which is not here. */
  readonly modules = new Map<number, StoredModule>();
  /** By module, then by offset. */
  private readonly addresses = new Map<number, Map<number, Address>>();
  private readonly sites = new Map<number, Frame | null>();
  private found?: Map<string, SymbolProblem>;

  readModule(fields: Fields): void {
    const layout = moduleRecordLayout;
    const length = Math.min(fields.u32(layout.buildIdBytes), BUILD_ID_BYTES);
    this.modules.set(fields.u32(layout.id), {
      path: fields.text(layout.size, fields.size - layout.size),
      loadAddress: fields.exact(layout.loadAddress),
      buildId: Buffer.from(Array.from({ length }, (_, at) => fields.u8(layout.buildId + at))).toString("hex"),
      fileBytes: fields.exact(layout.fileBytes),
      modifiedNs: fields.exact(layout.modifiedNs),
    });
  }

  readStack(fields: Fields): void {
    const addresses: Address[] = [];
    for (let at = stackRecordLayout.size; at + 2 * WORD_BYTES <= fields.size; at += 2 * WORD_BYTES) {
      const high = fields.u32(at + WORD_BYTES);
      const offset = (high % 2 ** HIGH_OFFSET_BITS) * TWO_TO_32 + fields.u32(at);
      addresses.push(this.address(high >>> HIGH_OFFSET_BITS, offset));
    }
    const isWhole = fields.u16(stackRecordLayout.isWhole) !== 0;
    this.stacks.set(fields.u32(stackRecordLayout.id), { addresses, isWhole });
  }

  private address(module: number, offset: number): Address {
    const known = this.addresses.get(module)?.get(offset);
    if (known) return known;
    const address = { frames: [] };
    this.addresses.set(module, (this.addresses.get(module) ?? new Map()).set(offset, address));
    return address;
  }

  /** Why modules lack functions or lines that they could have had, by path. */
  problems(): Map<string, SymbolProblem> {
    if (this.found) return this.found;
    this.found = new Map();
    const deadline = performance.now() + PROCESS_TIMEOUT_MS;
    for (const [id, addresses] of this.addresses) {
      const module = this.modules.get(id);
      const timeoutMs = Math.min(MODULE_TIMEOUT_MS, deadline - performance.now());
      // The kernel's own library, which a signal can interrupt, has no file.
      const hasFile = module && !module.path.startsWith("linux-vdso");
      const symbols = hasFile ? lookUpSymbols(module, [...addresses.keys()], timeoutMs) : undefined;
      if (module && symbols?.problem) this.found.set(module.path, symbols.problem);
      for (const [offset, address] of addresses) {
        const place = { module: module?.path ?? (id ? "[unknown]" : NO_MODULE), offset: `0x${offset.toString(16)}` };
        const known = symbols?.frames.get(offset);
        const sources = known?.length ? known : [{ function: null, file: null, line: null }];
        address.frames = sources.map((source) => ({ ...source, ...place }));
      }
    }
    return this.found;
  }

  /** Innermost first, with inlined functions. Empty for a stack that the trace does not have. */
  framesOf(stack: number): Frame[] {
    this.problems();
    const frames: Frame[] = [];
    for (const address of this.stacks.get(stack)?.addresses ?? []) frames.push(...address.frames);
    return frames;
  }

  /** Whether it reaches its thread's first function. */
  isWhole(stack: number): boolean {
    return this.stacks.get(stack)?.isWhole ?? false;
  }

  callSiteOf(stack: number): Frame | null {
    if (!this.stacks.has(stack)) return null;
    if (!this.sites.has(stack)) this.sites.set(stack, chooseCallSite(this.framesOf(stack)));
    return this.sites.get(stack) ?? null;
  }
}
