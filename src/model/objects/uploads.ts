import { DirectionCode, UploadCode } from "../../format/generated/layout.js";
import type { ProcessModel } from "../process.js";
import { movesItsBytes } from "../vocabulary.js";
/** Every upload's row, with its UploadCode. That is `unknown` without --hash-transfers. */
export function* judgedUploads({ commands, uploads }: ProcessModel): Generator<[row: number, verdict: number]> {
  const verdicts = new Map(
    uploads.map(({ tid, callStartNs, position, verdict }) => [`${tid} ${callStartNs} ${position}`, verdict]),
  );
  const latestCalls = new Map<number, { startNs: number; position: number }>();
  for (const row of commands.rowsInOrder()) {
    const [{ tid, direction, functionId }, startNs] = [commands.operation(row), commands.callStartNs.at(row)];
    const latest = latestCalls.get(tid);
    const position = latest?.startNs === startNs ? latest.position + 1 : 0;
    latestCalls.set(tid, { startNs, position });
    if (direction === DirectionCode.hostToDevice && movesItsBytes(functionId))
      yield [row, verdicts.get(`${tid} ${startNs} ${position}`) ?? UploadCode.unknown];
  }
}
