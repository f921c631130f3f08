// What --apply does to a run. The plan goes to native/opencl/launches-linux/apply.c in a variable: the tuning file's
// name and each entry, separated by semicolons. An entry's fields are separated by commas, and percent-encoded.
//
// Each process writes a file HOST-PID-N.applied: the plan, zeros up to the next multiple of 16 bytes, and for each entry
// two 64-bit counts: of the launches that were changed, and of those where the driver refused the change.

/** The launches that an entry is for. */
export interface LaunchMatch {
  kernel: string;
  program: string;
  device: string;
  global: number[];
  local: number[] | null;
  offset: number[] | null;
}

export interface PlanEntry extends LaunchMatch {
  useLocal: number[] | null;
  /** This and the path of the source are empty where nothing changes. */
  options: string;
  source: string;
  /** In the tuning file. */
  line: number;
}

export function encodePlan(file: string, entries: PlanEntry[]): string {
  const rows = entries.map((entry) => [
    ...[entry.kernel, entry.program, entry.device],
    ...[entry.global, entry.local, entry.offset, entry.useLocal].map((sizes) => sizes?.join(" ") ?? ""),
    ...[entry.options, entry.source, entry.line],
  ]);
  return [[file], ...rows].map((fields) => fields.map(encodeURIComponent).join(",")).join(";");
}

export interface AppliedEntry extends PlanEntry {
  file: string;
  applied: number;
  refused: number;
}

/** @throws if the bytes are damaged. */
export function decodeApplied(bytes: Buffer): AppliedEntry[] {
  const end = bytes.indexOf(0);
  const [[file], ...rows] = bytes
    .toString("latin1", 0, end)
    .split(";")
    .map((row) => row.split(",").map(decodeURIComponent));
  const start = (Math.floor(end / 16) + 1) * 16;
  if (end < 0 || bytes.length !== start + 16 * rows.length || rows.some((row) => row.length !== 10))
    throw new Error("damaged");
  return rows.map(([kernel, program, device, ...rest], index) => {
    const [global, local, offset, useLocal] = rest
      .slice(0, 4)
      .map((text) => (text ? text.split(" ").map(Number) : null));
    const [options, source, line] = rest.slice(4);
    const [applied, refused] = [0, 8].map((at) => Number(bytes.readBigUInt64LE(start + 16 * index + at)));
    return {
      ...{ file, kernel, program, device, global: global ?? [], local, offset, useLocal },
      ...{ options, source, line: Number(line), applied, refused },
    };
  });
}
