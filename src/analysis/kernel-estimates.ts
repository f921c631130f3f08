// The report's figures for the kernels of one process, for the outputs that otherwise have only single commands.
import type { ProcessModel } from "../model/process.js";
import type { Omissions } from "../read/read.js";
import { CommandTallies } from "../report/commands/topic.js";
import { DeviceList } from "../report/device-list.js";
import type { CommandRow } from "../report/report.js";

/** `device` is the process's own id. */
export function kernelsOf(process: ProcessModel): CommandRow[] {
  const devices = new DeviceList();
  const ids = [...new Set([...process.devices.keys(), 0])];
  const indexes = ids.map((id) => devices.indexOf(process, id));
  const tallies = new CommandTallies(devices, false, false);
  tallies.addProcess(process, 0);
  return tallies
    .rows()
    .flatMap((row) => (row.kind === "kernel" ? { ...row, device: ids[indexes.indexOf(row.device)] } : []));
}

/** Adds a last note where --sample has passed launches over. `sums` are those that fall short. */
export function warnOfShortSums({ losses, notes }: Omissions, sums: string, remedy: string): Omissions {
  if (!losses.some(({ reason }) => reason === "unsampled")) return { losses, notes };
  const message = `Warning: under --sample, ${sums} are of the timed launches alone, and so too small. ${remedy}`;
  return { losses, notes: [...notes, { id: "sampled-sums", message }] };
}
