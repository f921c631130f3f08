import type { Variants } from "../model/objects/variants.js";
import type { Trace } from "../model/run/trace.js";
import type { Estimate } from "../model/terms.js";
import type { Caveats } from "../read/caveats.js";
import type { ProcessPart } from "../read/part.js";
import type { Consumer } from "../read/read.js";
import type { Selection } from "../read/selection.js";
import type { csvColumns } from "./csv-columns.js";
import type { DeviceList } from "./device-list.js";
import type { Report } from "./report.js";
import type { RunSpan } from "./run-span.js";
import type { Detail, Section } from "./section.js";
/** What the topics of one report share. */
export interface Context {
  options: { splitByWorkSize?: boolean; kernel?: string };
  trace: Trace;
  selection: Selection;
  caveats: Caveats;
  devices: DeviceList;
  /** Of all processes so far. */
  variants: Variants;
}

/** Takes a trace's processes in turn, and gives a topic's fields of the report. */
export interface Measure<Fields> extends Consumer {
  /** `position` is the process's place in the report's `processes`. */
  add(part: ProcessPart, position: number): void;
  finish(run: RunSpan): Fields;
}

type CsvValue = string | number | bigint | null | undefined;

/** One row of the CSV format. Fields that are not among its columns are left out. */
export type CsvLine = { section: string; estimate?: Estimate } & Partial<Record<(typeof csvColumns)[number], CsvValue>>;

/** One question that the report answers. Its folder has its rows' types, its measure and its sections. */
export interface Topic<Fields = object> {
  measure?(context: Context): Measure<Fields>;
  /** Others are shown only under --details. */
  isOnFirstScreen?: true;
  sections(report: Report, detail: Detail): Section | Section[];
  csv?(report: Report): Iterable<CsvLine>;
}
