// Under --hash-transfers: which uploads sent what was already there?

import type { UploadSum, UploadTotals } from "../../analysis/inventory-rows.js";
import { rowsWhere } from "../../math/rows.js";
import { Outcome } from "../../model/commands/table.js";
import { UploadCode } from "../../model/object-table.js";
import type { ProcessModel } from "../../model/process.js";
import { directionName, movesItsBytes, StageCode } from "../../model/vocabulary.js";

/** Every upload's row, with its UploadCode. */
export function* judgedUploads({ commands, times, objects }: ProcessModel): Generator<[row: number, verdict: number]> {
  const { tid, callStartNs, position, verdict } = objects.uploads;
  const verdicts = new Map(verdict.map((code, at) => [`${tid[at]} ${callStartNs[at]} ${position[at]}`, code]));
  const latestCalls = new Map<number, { startNs: number; position: number }>();
  for (const row of rowsWhere(commands.rowsInOrder(), (row) => times.outcome[row] !== Outcome.absent)) {
    const [thread, startNs] = [commands.tid[row], commands.callStartNs[row]];
    const latest = latestCalls.get(thread);
    const call = { startNs, position: latest?.startNs === startNs ? latest.position + 1 : 0 };
    latestCalls.set(thread, call);
    if (directionName(commands.direction[row]) !== "host-to-device" || !movesItsBytes(commands.functionId[row]))
      continue;
    yield [row, verdicts.get(`${thread} ${startNs} ${call.position}`) ?? UploadCode.unknown];
  }
}

export function noUploads(): UploadTotals {
  const none = (): UploadSum => ({ count: 0, bytes: 0, totalNs: 0 });
  return { hashed: none(), repeated: none(), repeatedAfterKernels: none(), unhashed: none() };
}

export function addUploads(totals: UploadTotals, process: ProcessModel): void {
  const add = (sum: UploadSum, count: number, bytes: number, ns: number): void => {
    sum.count += count;
    sum.bytes += bytes;
    sum.totalNs += ns;
  };
  for (const [row, verdict] of judgedUploads(process)) {
    const figures = [1, process.commands.bytes[row], process.times.stageNs(row, StageCode.running) || 0] as const;
    add(verdict === UploadCode.unknown ? totals.unhashed : totals.hashed, ...figures);
    if (verdict === UploadCode.repeated) add(totals.repeated, ...figures);
    if (verdict === UploadCode.repeatedAfterKernel) add(totals.repeatedAfterKernels, ...figures);
  }
}
