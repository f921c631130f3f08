// Short names for one process's handles and commands. Each kind counts from 1, in the order of first appearance.
import { handleTypes } from "../format/generated/parameters.js";
import { shortName } from "../text/kernel-name.js";

const kinds = [...handleTypes, "command"];
const labels = kinds.map((kind) => kind.replace("commandBuffer", "command-buffer"));
const COMMAND = kinds.length - 1;
const PAGE_BITS = 7;
const PAGE_MASK = (1 << PAGE_BITS) - 1;
const LONGEST_KERNEL_NAME = 80;

const shortNames = new Map<string, string>();

export function shortKernelName(name: string): string {
  const short = shortNames.get(name) ?? shortName(name, LONGEST_KERNEL_NAME);
  shortNames.set(name, short);
  return short;
}

export class ObjectNames {
  /** The trace's own names, by id. */
  readonly texts = new Map<number, string>();
  /** By id: number * kinds + kind, or 0. In pages, as there may be a hundred million and damage can make up any id. */
  private readonly pages = new Map<number, Float64Array>();
  private readonly counts = kinds.map(() => 0);
  private readonly kernels = new Map<number, number>();

  /** Those that the capture gives no id. */
  private readonly byAddress = new Map<bigint, string>();

  has(id: number): boolean {
    return Boolean(this.pages.get(id >>> PAGE_BITS)?.[id & PAGE_MASK]);
  }

  /** An OpenCL event has the id and the number of its command. A Level Zero event has them only while it signals one. */
  of(id: number, type: string, isOpencl: boolean): string {
    const isEvent = type === "event";
    const entry = this.enter(id, isEvent && isOpencl ? COMMAND : kinds.indexOf(type));
    const [kind, number] = [entry % kinds.length, Math.floor(entry / kinds.length)];
    if (kind === COMMAND && type !== "command") return isOpencl ? `event#${number}` : `event of command#${number}`;
    const kernel = labels[kind] === "kernel" && this.kernels.get(id);
    return `${labels[kind]}#${number}${kernel ? ` ${shortKernelName(this.kernelName(kernel))}` : ""}`;
  }

  nameKernel(id: number, name: number): void {
    this.kernels.set(id, name);
  }

  kernelName(name: number): string {
    return this.texts.get(name) ?? `unknown kernel ${name}`;
  }

  at(address: bigint): string | undefined {
    return this.byAddress.get(address);
  }

  addAt(address: bigint, type: string): string {
    const name = `${type}#${++this.counts[kinds.indexOf(type)]}`;
    this.byAddress.set(address, name);
    return name;
  }

  private enter(id: number, kind: number): number {
    let page = this.pages.get(id >>> PAGE_BITS);
    if (!page) {
      page = new Float64Array(PAGE_MASK + 1);
      this.pages.set(id >>> PAGE_BITS, page);
    }
    page[id & PAGE_MASK] ||= ++this.counts[kind] * kinds.length + kind;
    return page[id & PAGE_MASK];
  }
}
