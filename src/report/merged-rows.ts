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

/** The same where there can be very many names, and few kinds of key beside them. */
export class NamedRows<Row> {
  readonly rows: Row[] = [];
  private readonly byKey = new MergedRows<Map<string, Row>>();

  rowFor(name: string, key: unknown[], first: () => Row): Row {
    const byName = this.byKey.rowFor(key, () => new Map());
    const known = byName.size;
    const row = entryOf(byName, name, first);
    if (byName.size > known) this.rows.push(row);
    return row;
  }
}

/** Inlining and unrolling put one line at many offsets. */
export const placeKey = (site: CallSite | null): unknown[] =>
  site ? [site.function, site.line ? [site.file, site.line] : [site.module, site.offset], site.libraryFunction] : [];
