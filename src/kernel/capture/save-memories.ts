// Turns the pieces that the library read, one for each buffer, image or allocation, into memories that do not overlap.
import { readSync } from "node:fs";
import type { Argument, Memory } from "../launch.js";
import type { Fields } from "./fields.js";
import { nameOfArgument, Refusal } from "./refusals.js";
import { savePrivate } from "./save-program.js";

/** Node reads no larger file in one piece. */
const largestMemory = 2 ** 31 - 1;

interface Piece {
  argument: Fields;
  /** In the library's file. The bytes after the launch follow those before it. */
  position: number;
  bytes: number;
  /** The buffer that it is part of, or 0 if `start` is an address. */
  root: number;
  start: number;
}

interface Span {
  pieces: Piece[];
  start: number;
  end: number;
}

function overlapping(pieces: Piece[]): Span[] {
  const spans: Span[] = [];
  for (const piece of pieces.toSorted((a, b) => a.root - b.root || a.start - b.start)) {
    const last = spans.at(-1);
    const end = piece.start + piece.bytes;
    if (last?.pieces[0].root !== piece.root || piece.start >= last.end) {
      spans.push({ pieces: [piece], start: piece.start, end });
    } else {
      last.pieces.push(piece);
      last.end = Math.max(last.end, end);
    }
  }
  const firstUse = ({ pieces: own }: Span) => Math.min(...own.map((piece) => pieces.indexOf(piece)));
  return spans.sort((a, b) => firstUse(a) - firstUse(b));
}

/** Gives a check that refuses bytes which hold an address in SVM or USM: a replay has its memory elsewhere. */
function pointerCheck(fields: Fields) {
  const ranges = fields.groups("allocation").map(({ list }) => `${list[0].bytes}`.split(" ").map(Number));
  ranges.sort((a, b) => a[0] - b[0]);
  const highHalves = new Set(
    ranges.flatMap(([start, bytes]) => [start, start + bytes].map((at) => (at / 2 ** 32) | 0)),
  );
  return (data: Buffer, argument: Fields) => {
    for (let at = 0; ranges.length > 0 && at + 8 <= data.length; at += 8) {
      if (!highHalves.has(data.readUInt32LE(at + 4))) continue;
      const address = Number(data.readBigUInt64LE(at));
      if (!ranges.some(([start, bytes]) => address >= start && address < start + bytes)) continue;
      throw new Refusal(`${nameOfArgument(argument)} holds a pointer into SVM or USM, at byte ${at}`);
    }
  };
}

function shapeOf({ pieces, start, end }: Span): Pick<Memory, "kind" | "bytes" | "image"> {
  const bytes = end - start;
  const name = nameOfArgument(pieces[0].argument);
  if (bytes > largestMemory) throw new Refusal(`the memory of ${name} is larger than 2 GiB`);
  const image = pieces.map(({ argument }) => argument.numbers("image")).find(Boolean);
  if (!image) return { kind: pieces.some(({ argument }) => argument.text("pointer")) ? "pointer" : "buffer", bytes };
  const other = pieces.find(({ position }) => position !== pieces[0].position);
  if (other) throw new Refusal(`${name} and ${nameOfArgument(other.argument)} share memory, and one is an image`);
  const [type, order, dataType, ...region] = image;
  return { kind: "image", bytes, image: { type, order, dataType, region } };
}

function plainArgument(argument: Fields): Argument {
  const [normalized, addressing, filter] = argument.numbers("sampler") ?? [];
  if (filter !== undefined) return { kind: "sampler", normalized, addressing, filter };
  if (argument.bytes("local")) return { kind: "local", bytes: Number(argument.text("local")) };
  const hex = argument.bytes("value")?.toString("hex");
  return hex ? { kind: "value", hex } : { kind: "null" };
}

/** `data` is the descriptor of the library's file. */
export function saveMemories(
  folder: string,
  fields: Fields,
  data: number,
): { arguments: Argument[]; memories: Memory[] } {
  const given = fields.groups("argument");
  const pieces = given.flatMap((argument): Piece[] => {
    const [position, bytes, root, start] = argument.numbers("piece") ?? [];
    return bytes ? [{ argument, position, bytes, root, start }] : [];
  });
  const spans = overlapping(pieces);
  const refusePointers = pointerCheck(fields);
  for (const argument of given) refusePointers(argument.bytes("value") ?? Buffer.of(), argument);

  const memories = spans.map((span, index): Memory => {
    const shape = shapeOf(span);
    const [before, after] = [0, 1].map((side) => {
      const contents = Buffer.allocUnsafe(shape.bytes);
      for (const { position, bytes, start } of span.pieces) {
        const at = start - span.start;
        for (let done = 0; done < bytes; )
          done += readSync(data, contents, at + done, bytes - done, position + side * bytes + done);
      }
      return contents;
    });
    // What the launch has overwritten may have been left over from anything.
    refusePointers(after, span.pieces[0].argument);
    const save = (when: string, contents: Buffer) => savePrivate(folder, `memory-${index}.${when}`, contents);
    return { ...shape, before: save("before", before), after: after.equals(before) ? null : save("after", after) };
  });

  const located = (argument: Fields): Argument => {
    const piece = pieces.find((piece) => piece.argument === argument);
    if (!piece) return plainArgument(argument);
    const memory = spans.findIndex((span) => span.pieces.includes(piece));
    const within = Number(argument.text("pointer") ?? 0);
    return { kind: "memory", memory, offset: piece.start - spans[memory].start + within, bytes: piece.bytes - within };
  };
  const signed = (argument: Fields) => ({
    name: argument.text("name"),
    type: argument.text("type"),
    ...located(argument),
  });
  return { arguments: given.map(signed), memories };
}
