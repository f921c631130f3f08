// Under --hash-transfers: which uploads sent what was already there?

import { judgedUploads } from "../../model/objects/uploads.js";
import type { ProcessModel } from "../../model/process.js";
import { UploadCode } from "../../model/vocabulary.js";
import type { ProcessPart } from "../../read/part.js";
import type { Topic } from "../topic.js";
import type { UploadSum, UploadsFields, UploadTotals } from "./rows.js";
import { uploadSection } from "./section.js";

const none = (): UploadSum => ({ count: 0, bytes: 0, totalNs: 0 });

function addUploads(totals: UploadTotals, process: ProcessModel): void {
  for (const [row, verdict] of judgedUploads(process)) {
    const add = (sums: UploadSum): void => {
      sums.count++;
      sums.bytes += process.commands.bytes.at(row);
      sums.totalNs += process.times.durationNs(row) || 0;
    };
    add(verdict === UploadCode.unknown ? totals.unhashed : totals.hashed);
    if (verdict === UploadCode.repeated) add(totals.repeated);
    if (verdict === UploadCode.repeatedAfterKernel) add(totals.repeatedAfterKernels);
  }
}

export const uploadsTopic: Topic<UploadsFields> = {
  isOnFirstScreen: true,
  measure({ caveats }) {
    let uploads: UploadTotals | null = null;
    const add = ({ process, cut }: ProcessPart): void => {
      const { settings, hasWholeTimeline } = process.coverage;
      if (!settings.hashTransfers) return;
      if (settings.apiOnly || !hasWholeTimeline) {
        caveats.note(
          "uploads-not-compared",
          "Uploads were not compared in a process without a whole timeline of commands.",
        );
        return;
      }
      caveats.note(
        "hashed-transfers",
        "Hashing uploads took time, which counts as host code, so findings about idle time and latency are left out.",
      );
      if (cut) return;
      uploads ??= { hashed: none(), repeated: none(), repeatedAfterKernels: none(), unhashed: none() };
      addUploads(uploads, process);
    };
    return { add, finish: () => ({ uploads }) };
  },
  sections: uploadSection,
  csv: ({ uploads }) => Object.entries(uploads ?? {}).map(([kind, sums]) => ({ section: "uploads", kind, ...sums })),
};
