import { entryOf } from "../math/arithmetic.js";
import type { CallSite } from "../model/terms.js";

/** Rows that are summed up under a key made of any values. */
export class MergedRows<Row> {
  private readonly byKey = new Map<string, Row>();

  /** `first` is called only for a new key. */
  rowFor(key: unknown[], first: () => Row): Row {
    return entryOf(this.byKey, JSON.stringify(key), first);
  }

  rows(): Row[] {
    return [...this.byKey.values()];
  }
}

/** Inlining and unrolling put one line at many offsets. */
export const placeKey = (site: CallSite | null): unknown[] =>
  site ? [site.function, site.line ? [site.file, site.line] : [site.module, site.offset], site.libraryFunction] : [];
