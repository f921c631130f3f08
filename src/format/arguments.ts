// The tail of an `arguments` record, as native/core/objects/arguments.c writes it.
import { argumentsRecordLayout } from "./generated/layout.js";
import { type Fields, WORD_BYTES } from "./words.js";

export const ItemForm = { bytes: 0, handles: 1, text: 2, address: 3 } as const;
/** The position of a status that is neither success nor an error. */
export const ANSWER_POSITION = 255;
export const STORED_HANDLE_BYTES = 16;
const IS_CUT = 0x80;

export interface StoredItem {
  position: number;
  form: number;
  isCut: boolean;
  bytes: Buffer;
}

export interface StoredArguments {
  functionId: number;
  isAfterCall: boolean;
  items: StoredItem[];
}

export function readArguments(fields: Fields): StoredArguments {
  const { first, size, words } = fields;
  const record = Buffer.from(new Uint8Array(words.buffer, first * WORD_BYTES, size));
  const items: StoredItem[] = [];
  const phaseAt = argumentsRecordLayout.size;
  for (let at = phaseAt + WORD_BYTES; at < size; ) {
    const [position, form, length] = [record[at], record[at + 1], record.readUInt16LE(at + 2)];
    at += WORD_BYTES;
    items.push({ position, form: form & ~IS_CUT, isCut: form >= IS_CUT, bytes: record.subarray(at, at + length) });
    at += Math.ceil(length / WORD_BYTES) * WORD_BYTES;
  }
  return { functionId: fields.u32(argumentsRecordLayout.function), isAfterCall: record[phaseAt] === 1, items };
}
