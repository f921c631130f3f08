import { CL } from "../../doctor/opencl/api.js";
import { words } from "../../doctor/probe/library.js";
import type { ImageShape, Memory } from "../launch.js";
import type { Device } from "./device.js";

const IMAGE = { "2D_ARRAY": 0x10f3, "1D_ARRAY": 0x10f5, "1D_BUFFER": 0x10f6 };
const REGION = 0x1220;
const origin = words(0, 0, 0);

function createImage({ cl, context }: Device, { type, order, dataType, region }: ImageShape, bytes: number) {
  const layers = type === IMAGE["1D_ARRAY"] ? region[1] : type === IMAGE["2D_ARRAY"] ? region[2] : 0;
  const store = type === IMAGE["1D_BUFFER"] ? cl.create("clCreateBuffer", context, CL.MEM_READ_WRITE, bytes, null) : 0;
  const description = words(type, ...region, layers, 0, 0, 0, store);
  return cl.create("clCreateImage", context, CL.MEM_READ_WRITE, Uint32Array.of(order, dataType), description, null);
}

/** A memory on the device, with a second copy there from which it is restored. */
export class DeviceMemory {
  readonly #kind: Memory["kind"];
  readonly #region: BigUint64Array;
  readonly #live: bigint;
  readonly #pristine: bigint;
  readonly #parts = new Map<string, bigint>();
  /** What `read` gave last. Fresh pages for each read would cost more than the copy. */
  readonly #host: Buffer;

  constructor(
    private readonly device: Device,
    private readonly memory: Pick<Memory, "kind" | "bytes" | "image">,
    contents: Uint8Array,
  ) {
    this.#kind = memory.kind === "pointer" && !device.hasSvm ? "buffer" : memory.kind;
    this.#region = words(...(memory.image?.region ?? []));
    this.#host = Buffer.alloc(memory.bytes);
    this.#live = this.#allocate();
    this.#pristine = this.#allocate();
    this.#transfer("Write", this.#pristine, contents);
  }

  #allocate() {
    const { cl, context } = this.device;
    const { bytes, image } = this.memory;
    if (image) return createImage(this.device, image, bytes);
    if (this.#kind === "buffer") return cl.create("clCreateBuffer", context, CL.MEM_READ_WRITE, bytes, null);
    const address = cl.pointer("clSVMAlloc", context, CL.MEM_READ_WRITE, bytes, 0);
    if (!address) throw new Error(`clSVMAlloc gave no memory for ${bytes} bytes`);
    return address;
  }

  #transfer(direction: "Read" | "Write", handle: bigint, host: Uint8Array) {
    const { device } = this;
    const [to, from] = direction === "Read" ? [host, handle] : [handle, host];
    if (this.#kind === "pointer") device.enqueue("clEnqueueSVMMemcpy", 1, to, from, host.length);
    else if (this.#kind === "buffer") device.enqueue(`clEnqueue${direction}Buffer`, handle, 1, 0, host.length, host);
    else device.enqueue(`clEnqueue${direction}Image`, handle, 1, origin, this.#region, 0, 0, host);
  }

  restore() {
    const { device } = this;
    const [from, to, bytes] = [this.#pristine, this.#live, this.memory.bytes];
    if (this.#kind === "pointer") device.enqueue("clEnqueueSVMMemcpy", 0, to, from, bytes);
    else if (this.#kind === "buffer") device.enqueue("clEnqueueCopyBuffer", from, to, 0, 0, bytes);
    else device.enqueue("clEnqueueCopyImage", from, to, origin, origin, this.#region);
  }

  blank() {
    this.#transfer("Write", this.#live, Buffer.alloc(this.memory.bytes));
  }

  /** The bytes hold until the next read. */
  read(): Buffer {
    this.#transfer("Read", this.#live, this.#host);
    return this.#host;
  }

  /** Makes a part of the memory a kernel's argument. */
  bind(kernel: bigint, index: number, offset = 0, bytes = this.memory.bytes) {
    const { cl } = this.device;
    if (this.#kind === "pointer")
      return cl.call("clSetKernelArgSVMPointer", kernel, index, this.#live + BigInt(offset));
    const key = `${offset} ${bytes}`;
    if (bytes < this.memory.bytes && !this.#parts.has(key)) {
      this.#parts.set(key, cl.create("clCreateSubBuffer", this.#live, 0, REGION, words(offset, bytes)));
    }
    cl.call("clSetKernelArg", kernel, index, 8, words(this.#parts.get(key) ?? this.#live));
  }

  release() {
    const { cl, context } = this.device;
    for (const handle of [...this.#parts.values(), this.#live, this.#pristine]) {
      if (this.#kind === "pointer") cl.status("clSVMFree", context, handle);
      else cl.call("clReleaseMemObject", handle);
    }
  }
}
