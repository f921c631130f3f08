// Calls into a loader. Every parameter that the doctor passes is an integer or a pointer, and on 64-bit Linux each
// of those takes one 64-bit slot, so a function's declaration follows from the number of its arguments.
import { realpathSync } from "node:fs";
import koffi from "koffi";
import { type Linkage, messageOf, send } from "./protocol.js";

export type Argument = bigint | number | string | ArrayBufferView | null;
type Native = (...slots: unknown[]) => number | bigint | null;

export const libc = koffi.load("libc.so.6");
const dladdr = koffi.load("libdl.so.2").func("int dladdr(void *address, void *info)");

export const words = (...values: (bigint | number)[]) => BigUint64Array.from(values, BigInt);

export const cString = (bytes: Uint8Array) => Buffer.from(bytes).toString().split("\0", 1)[0].trim();

const slot = (value: Argument) =>
  typeof value === "number" ? BigInt(value) : typeof value === "string" ? Buffer.from(`${value}\0`) : value;

/** Why a library does not load; undefined if it does. */
export function loadError(name: string) {
  send({ calling: `dlopen of ${name}` });
  try {
    koffi.load(name, { lazy: true });
    return undefined;
  } catch (error) {
    return messageOf(error).replace("Failed to load shared library: ", "");
  }
}

export class Library {
  #handle;
  #symbols;
  #addresses = new Map<string, bigint>();
  #functions = new Map<string, Native>();
  #announced = "";

  constructor(
    file: string,
    readonly statusName: (status: number) => string,
    linkage: Linkage = "dlopen",
  ) {
    this.announce(`dlopen of ${file}`);
    this.#handle = koffi.load(file, { global: linkage === "linked" });
    // A linked program's calls bind to the first definition in the process, which a preloaded library can supply.
    this.#symbols = linkage === "linked" ? koffi.load(null) : this.#handle;
  }

  /** Makes a function that a driver handed out callable by name. */
  define(name: string, address: bigint) {
    this.#addresses.set(name, address);
  }

  #address(name: string): bigint {
    return this.#addresses.get(name) ?? this.#symbols.symbol(name);
  }

  /** The file that holds a function. */
  fileOf(name: string) {
    const info = words(0, 0, 0, 0);
    dladdr(this.#address(name), info);
    return realpathSync(koffi.decode.string(info[0]));
  }

  /** Tells the doctor where we are, in case we never come back. Do it ahead of a call that is to be timed. */
  announce(name: string) {
    if (name !== this.#announced) send({ calling: name });
    this.#announced = name;
  }

  #invoke(returns: string, name: string, args: Argument[]) {
    this.announce(name);
    let native = this.#functions.get(name);
    if (!native) {
      native = koffi.decode(this.#address(name), koffi.proto(returns, Array(args.length).fill("void *"))) as Native;
      this.#functions.set(name, native);
    }
    return native(...args.map(slot));
  }

  status(name: string, ...args: Argument[]) {
    return Number(this.#invoke("int32_t", name, args));
  }

  pointer(name: string, ...args: Argument[]) {
    return BigInt(this.#invoke("void *", name, args) ?? 0);
  }

  require(name: string, status: number) {
    if (status !== 0) throw new Error(`${name} gave ${this.statusName(status)}`);
  }

  /** Throws unless the call succeeds. */
  call(name: string, ...args: Argument[]) {
    this.require(name, this.status(name, ...args));
  }

  /** For a function whose last parameter receives a handle. */
  output(name: string, ...args: Argument[]) {
    const handle = words(0);
    this.call(name, ...args, handle);
    return handle[0];
  }
}
