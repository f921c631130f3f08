import type { Extent } from "../engine/contents.js";

const BUFFER_BYTES = 1 << 20;

/** Gathers many small parts into few writes. */
export class StoreWriter {
  private readonly buffer = new Uint8Array(BUFFER_BYTES);
  private used = 0;
  private size = 0;

  /** `write` must be done with its bytes when it returns. */
  constructor(private readonly write: (bytes: Uint8Array) => void) {}

  /** Returns their offset. */
  append(bytes: Uint8Array): number {
    if (this.used + bytes.length > BUFFER_BYTES) this.flush();
    if (bytes.length > BUFFER_BYTES) {
      this.write(bytes);
    } else {
      this.buffer.set(bytes, this.used);
      this.used += bytes.length;
    }
    this.size += bytes.length;
    return this.size - bytes.length;
  }

  appendFloats(parts: Float64Array[]): Extent {
    const offset = this.size;
    for (const part of parts) this.append(new Uint8Array(part.buffer));
    return [offset, this.size - offset];
  }

  flush(): void {
    this.write(this.buffer.subarray(0, this.used));
    this.used = 0;
  }
}
