import { sum } from "../../math/arithmetic.js";
import { judgedUploads } from "../../model/objects/uploads.js";
import { UploadCode } from "../../model/vocabulary.js";
import { counted, formatBytes, formatDuration } from "../../text/units.js";
import type { Detector } from "./detector.js";
import { largestOf } from "./detector.js";
export const repeatedUpload: Detector<{ uploads: number; bytes: number; runningNs: number }> = {
  id: "repeated-upload",
  leastShare: 0,
  leastNs: 1e6,
  isAboutCalls: true,
  *observe(scene) {
    const { process, graph } = scene;
    if (process.uploads.length === 0) return;
    const isRepeat = ([row, verdict]: [number, number]): boolean =>
      verdict === UploadCode.repeated && process.times.isPlaced(row);
    const repeats = scene.part.rowsAmong(
      Uint32Array.from([...judgedUploads(process)].filter(isRepeat), ([row]) => row),
    );
    if (repeats.length === 0) return;
    const savingNs = scene.saving((whatIf) => {
      for (const row of repeats) whatIf.merge(row, graph.runningNs(row));
    }, 0);
    const bytesOf = (row: number): number => process.commands.bytes.at(row);
    const sums = { uploads: repeats.length, bytes: sum(repeats, bytesOf), runningNs: scene.runningNs(repeats) };
    yield { savingNs, sums, example: scene.commandExample(largestOf(repeats, bytesOf)) };
  },
  describe: ({ sums: { uploads, bytes, runningNs } }) => ({
    message: `${counted(uploads, "upload")} sent ${formatBytes(bytes)} that the device already had in that place, which took ${formatDuration(runningNs)}.`,
    fix: "Upload such data once, or only when it has changed.",
  }),
};
