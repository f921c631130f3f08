// The little of an ELF file that symbol look-up needs. The file may be anything, so every range is checked.
import { constants, openSync, readSync, statSync } from "node:fs";
import { isAbsolute } from "node:path";

const MAGIC_64_BIT_LITTLE_ENDIAN = "7f454c460201";
const LOAD_SEGMENT = 1;
const NOTE_SEGMENT = 4;
const BUILD_ID_NOTE = 3;
const SectionType = { symbols: 2, dynamicSymbols: 11 };
const FUNCTION_SYMBOL = 2;
const SYMBOL_BYTES = 24;
const MOST_TABLE_BYTES = 1 << 30;

const u64 = (bytes: Buffer, at: number): number => Number(bytes.readBigUInt64LE(at));

/** A path from a trace may name a device or a pipe, where merely opening has effects or never returns. */
export function openRegularFile(path: string): number | null {
  try {
    return isAbsolute(path) && statSync(path).isFile() ? openSync(path, constants.O_NONBLOCK) : null;
  } catch {
    return null;
  }
}

export class ElfFile {
  private readonly header: Buffer;

  constructor(
    private readonly fd: number,
    private readonly fileBytes: number,
  ) {
    this.header = this.read(0, 64);
  }

  /** Empty unless the file has all of it. */
  private read(offset: number, bytes: number): Buffer {
    if (offset + bytes > this.fileBytes || bytes > MOST_TABLE_BYTES) return Buffer.alloc(0);
    const buffer = Buffer.alloc(bytes);
    return readSync(this.fd, buffer, 0, bytes, offset) === bytes ? buffer : Buffer.alloc(0);
  }

  get isElf(): boolean {
    return this.header.toString("hex", 0, 6) === MAGIC_64_BIT_LITTLE_ENDIAN;
  }

  /** The entries of a table whose place and length stand at these offsets of the header. */
  private table(placeAt: number, countAt: number, entryBytes: number): Buffer[] {
    if (!this.isElf) return [];
    const all = this.read(u64(this.header, placeAt), this.header.readUInt16LE(countAt) * entryBytes);
    return Array.from({ length: all.length / entryBytes }, (_, index) => all.subarray(index * entryBytes));
  }

  /** From an offset in the file to the address that its symbols and lines go by. */
  addresses(): (offset: number) => number {
    const loaded = this.table(32, 56, 56).filter((segment) => segment.readUInt32LE(0) === LOAD_SEGMENT);
    return (offset) => {
      const segment = loaded.find((one) => offset >= u64(one, 8) && offset < u64(one, 8) + u64(one, 32));
      return segment ? offset - u64(segment, 8) + u64(segment, 16) : offset;
    };
  }

  /** In hexadecimal; empty if there is none. */
  buildId(): string {
    const segments = this.table(32, 56, 56).filter((segment) => segment.readUInt32LE(0) === NOTE_SEGMENT);
    for (const segment of segments.slice(0, 16)) {
      const notes = this.read(u64(segment, 8), Math.min(u64(segment, 32), 1 << 20));
      const alignment = u64(segment, 48) === 8 ? 8 : 4;
      const aligned = (at: number): number => Math.ceil(at / alignment) * alignment;
      for (let at = 0; at + 16 <= notes.length; ) {
        const content = aligned(at + 12 + notes.readUInt32LE(at));
        const end = content + notes.readUInt32LE(at + 4);
        const isGnu = notes.toString("latin1", at + 12, at + 16) === "GNU\0";
        if (isGnu && notes.readUInt32LE(at + 8) === BUILD_ID_NOTE) return notes.toString("hex", content, end);
        at = aligned(end);
      }
    }
    return "";
  }

  /**
   * The symbols of the functions that hold these addresses. addr2line takes the nearest symbol whatever its size,
   * which in a stripped library is another function's.
   */
  functionsAt(addresses: number[]): Map<number, string> {
    const sections = this.table(40, 60, 64);
    const ofType = (type: number) => sections.find((section) => section.readUInt32LE(4) === type);
    const contents = (section?: Buffer) => (section ? this.read(u64(section, 24), u64(section, 32)) : Buffer.alloc(0));
    const table = ofType(SectionType.symbols) ?? ofType(SectionType.dynamicSymbols);
    const symbols = contents(table);
    const names = contents(table && sections[table.readUInt32LE(40)]);

    const functions: { start: number; end: number; nameAt: number }[] = [];
    for (let at = 0; at + SYMBOL_BYTES <= symbols.length; at += SYMBOL_BYTES) {
      const [start, bytes] = [u64(symbols, at + 8), u64(symbols, at + 16)];
      if ((symbols[at + 4] & 15) === FUNCTION_SYMBOL && bytes > 0) {
        functions.push({ start, end: start + bytes, nameAt: symbols.readUInt32LE(at) });
      }
    }
    functions.sort((a, b) => a.start - b.start);

    const found = new Map<number, string>();
    let next = 0;
    for (const address of addresses.toSorted((a, b) => a - b)) {
      while (next < functions.length && functions[next].start <= address) next++;
      const { end = 0, nameAt = 0 } = functions[next - 1] ?? {};
      const [name] = names.toString("utf8", nameAt, nameAt + 65_536).split("\0", 1);
      if (address < end && name) found.set(address, name);
    }
    return found;
  }
}
