// A folder for each table, in Hive's layout: calls/host=node1/process=0/part-0.parquet.

import { join } from "node:path";
import type { ProcessChoice, TracedProcess } from "../model/run/trace.js";
import type { Omissions } from "../read/caveats.js";
import { TraceEvents } from "../read/events.js";
import type { TimeWindow } from "../read/selection.js";
import { ParquetFile } from "./parquet-file.js";
import { omissionsOf, processTables, traceTables } from "./tables/tables.js";

export type ParquetOptions = TimeWindow & ProcessChoice;

const FILE_NAME = "part-0.parquet";

/** Readers guess a partition's type from its values, and would make one number of the hosts "7" and "007". */
const readsAsText = (host: string) =>
  /^[a-z]/i.test(host) && !/^(null|nan|inf|infinity|epoch|true|false)\s*$/i.test(host);

export function hostPartition(host: string): string {
  // A byte that is not UTF-8 was read as a character of three, and 64 of those would not fit a file's name.
  const name = `${readsAsText(host) ? "" : "_"}${host.replaceAll("\ufffd", "?")}`;
  return `host=${encodeURIComponent(name).replace(/[!'()*~]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`)}`;
}

const fileOf = (folder: string, table: string, { hostName, index }: Pick<TracedProcess, "hostName" | "index">) =>
  join(folder, table, hostPartition(hostName), `process=${index}`, FILE_NAME);

/** Fills `folder`, which should be empty, and makes it if need be. */
export function writeParquet(folders: string[], options: ParquetOptions, folder: string): Omissions {
  const events = new TraceEvents(folders, options);
  const scope = { events, window: options };
  const empty = new Set(Object.keys(processTables));

  for (const process of events.processes) {
    for (const [name, { rows, columns }] of Object.entries(processTables)) {
      const getters = Object.values(columns);
      let file: ParquetFile | undefined;
      for (const row of rows(process, scope)) {
        file ??= new ParquetFile(fileOf(folder, name, process), columns);
        file.add(getters.map(({ cell }) => cell(row, process)));
      }
      file?.finish();
      if (file) empty.delete(name);
    }
  }

  // Without any file, a reader would fail for want of the columns.
  const [first = { hostName: "", index: 0 }] = events.processes;
  for (const name of empty) new ParquetFile(fileOf(folder, name, first), processTables[name].columns).finish();

  const omissions = omissionsOf(scope);
  for (const [name, { rows, columns }] of Object.entries(traceTables)) {
    const file = new ParquetFile(join(folder, name, FILE_NAME), columns);
    for (const cells of rows(omissions)) file.add(cells);
    file.finish();
  }
  return omissions;
}
