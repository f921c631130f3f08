// From the raw bytes of a call's arguments to values that a person can read.
import { ANSWER_POSITION, ItemForm, STORED_HANDLE_BYTES, type StoredItem } from "../format/arguments.js";
import { errorName } from "../model/error-names.js";
import { apiOfFunction } from "../model/vocabulary.js";
import { hex, nameConstant } from "./constant-set.js";
import { CUT, Text, type Value, type Values } from "./entries.js";
import { levelZeroConstants } from "./level-zero-constants.js";
import type { ObjectNames } from "./object-names.js";
import { typeOfAnswer } from "./opencl-answers.js";
import { openclConstants } from "./opencl-constants.js";
import { isHandleType, layouts, type Parameter, signatureOf } from "./signatures.js";

const constants = { ...openclConstants, ...levelZeroConstants };
const FOREVER = 2n ** 64n - 1n;
/** The capture gives these no id. */
const namedByAddress = ["platform", "log"];

const unsigned = (bytes: Buffer): bigint =>
  bytes.length >= 8 ? bytes.readBigUInt64LE() : BigInt(bytes.length && bytes.readUIntLE(0, Math.min(bytes.length, 6)));
const signed = (bytes: Buffer): bigint => BigInt.asIntN(bytes.length * 8, unsigned(bytes));
const exactly = (value: bigint): Value => (value <= Number.MAX_SAFE_INTEGER ? Number(value) : hex(value));
const address = (value: bigint): Value => (value ? hex(value) : null);
const cutText = (bytes: Buffer, isCut = false) => new Text(bytes.toString().split("\0", 1)[0], isCut);
const dump = (bytes: Buffer, isCut: boolean): string => `<${bytes.toString("hex")}${isCut ? CUT : ""}>`;

const split = (bytes: Buffer, size: number): Buffer[] =>
  Array.from({ length: Math.floor(bytes.length / size) }, (_, index) =>
    bytes.subarray(index * size, (index + 1) * size),
  );

/** The API does not say what type a kernel's argument has. No one means a float as small as these integers' bits. */
function kernelArgument(bytes: Buffer, isCut: boolean): Value {
  if (isCut || ![1, 2, 4, 8].includes(bytes.length)) return dump(bytes, isCut);
  const value = bytes.length < 4 ? unsigned(bytes) : signed(bytes);
  const limit = bytes.length === 4 ? 2n ** 23n : 2n ** 40n;
  if (value < limit && value > -limit) return Number(value);
  const real = bytes.length === 4 ? bytes.readFloatLE() : bytes.readDoubleLE();
  const isPlausible = Math.abs(real) > 1e-20 && Math.abs(real) < 1e20;
  const reading = bytes.length === 4 ? `float ${Number(real.toPrecision(7))}` : `double ${real}`;
  return hex(unsigned(bytes)) + (isPlausible ? ` (${reading})` : "");
}

class Decoder {
  readonly inputs: Values = {};
  readonly outputs: Values = {};

  constructor(
    private readonly names: ObjectNames,
    private readonly isOpencl: boolean,
  ) {}

  add(parameter: Parameter, items: StoredItem[]): void {
    (parameter.isOutput ? this.outputs : this.inputs)[parameter.name] = this.parameter(parameter, items);
  }

  private parameter(parameter: Parameter, items: StoredItem[]): Value {
    const { type, isList, isOutput } = parameter;
    const [item, member] = items;
    if (type === "text" && isList && (member || item.form === ItemForm.text)) return items.map((one) => this.text(one));
    if (item.form === ItemForm.address || item.form === ItemForm.text) return this.text(item);
    if (type === "info") return this.answer(item);
    if (item.form === ItemForm.handles) {
      const handles = this.handles(item, isHandleType(type) ? type : "mem", isOutput);
      return isList && type !== "argument" ? handles : (handles[0] ?? null);
    }
    if (type === "argument") return kernelArgument(item.bytes, item.isCut);
    if (type === "bytes") return dump(item.bytes, item.isCut);
    const list = this.items(type, parameter.bytes, item, member);
    return isList || type === "properties" ? list : (list[0] ?? null);
  }

  private text({ form, bytes, isCut }: StoredItem): Value {
    if (form === ItemForm.text) return isCut && bytes.length === 0 ? CUT : cutText(bytes, isCut);
    return unsigned(bytes) ? `${hex(unsigned(bytes))} (unreadable)` : null;
  }

  private handles({ bytes, isCut }: StoredItem, type: string, isOutput: boolean): Value[] {
    const list = split(bytes, STORED_HANDLE_BYTES).map((handle) => {
      const [at, id, name] = [handle.readBigUInt64LE(), handle.readUInt32LE(8), handle.readUInt32LE(12)];
      if (at && namedByAddress.includes(type)) {
        const known = type === "log" && isOutput ? undefined : this.names.at(at);
        return known ?? (isOutput ? this.names.addAt(at, type) : hex(at));
      }
      if (id && name && type === "kernel") this.names.nameKernel(id, name);
      return id ? this.names.of(id, type, this.isOpencl) : address(at);
    });
    return isCut ? [...list, CUT] : list;
  }

  private items(type: string, size: number, { bytes, isCut }: StoredItem, member?: StoredItem): Value[] {
    const pieces = split(bytes, size);
    const list =
      type === "properties" ? this.properties(pieces) : pieces.map((piece) => this.item(type, piece, member));
    return isCut ? [...list, CUT] : list;
  }

  private properties(words: Buffer[]): Value[] {
    const keys = words.map((word) => this.item("clConstant", word));
    return words.map((word, index) =>
      index % 2 ? this.item(typeOfAnswer(String(keys[index - 1])), word) : keys[index],
    );
  }

  /** `member` is the text that a structure points to. */
  private item(type: string, bytes: Buffer, member?: StoredItem): Value {
    const layout = layouts.get(type);
    if (layout) {
      const values: Values = {};
      for (const { name, type: inner, offset, bytes: size } of layout) {
        const value =
          inner === "text"
            ? member
              ? this.text(member)
              : null
            : this.item(inner, bytes.subarray(offset, offset + size));
        if (value !== null || name !== "pNext") values[name] = value;
      }
      return values;
    }
    const value = unsigned(bytes);
    const set = constants[type];
    if (set) return nameConstant(set, set.isFlags ? value : signed(bytes));
    if (type === "chars") return cutText(bytes);
    if (type === "i32") return Number(signed(bytes));
    if (type === "status") return value ? errorName(Number(signed(bytes))) : "CL_SUCCESS";
    if (type === "timeout" && value === FOREVER) return "UINT64_MAX";
    if (type === "hex") return hex(value);
    return type === "address" || isHandleType(type) ? (this.names.at(value) ?? address(value)) : exactly(value);
  }

  private answer(item: StoredItem): Value {
    const query = String(this.inputs.name);
    const type = typeOfAnswer(query);
    const { bytes, isCut } = item;
    if (item.form === ItemForm.handles) {
      const handles = this.handles(item, isHandleType(type) ? type : "object", false);
      return handles.length === 1 && !query.endsWith("S") ? handles[0] : handles;
    }
    if (type === "text") return cutText(bytes, isCut);
    if (type === "sizes" || type === "properties") return this.items(type, 8, item);
    const isNumber = bytes.length === 4 || bytes.length === 8;
    if (isNumber && type === "clExecutionStatus" && signed(bytes) < 0n) return errorName(Number(signed(bytes)));
    return isNumber && type !== "bytes" ? this.item(type, bytes) : dump(bytes, isCut);
  }
}

/** Handles that appear here for the first time get their names. */
export function decodeArguments(functionId: number, items: StoredItem[], names: ObjectNames) {
  const decoder = new Decoder(names, apiOfFunction(functionId) === "opencl");
  const { parameters } = signatureOf(functionId);
  for (let first = 0, end = 0; first < items.length; first = end) {
    const { position } = items[first];
    while (items[end]?.position === position) end++;
    if (parameters[position]) decoder.add(parameters[position], items.slice(first, end));
    else if (position === ANSWER_POSITION) decoder.outputs.status = errorName(Number(signed(items[first].bytes)));
  }
  return decoder;
}
