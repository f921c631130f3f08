// What was built, how, and with what outcome?

import { entryOf } from "../../math/arithmetic.js";
import { errorName } from "../../model/error-names.js";
import type { Stored } from "../../model/vocabulary.js";
import { apiOfFunction, functionName } from "../../model/vocabulary.js";
import type { ProcessPart } from "../../read/part.js";
import { MergedRows } from "../merged-rows.js";
import { notRecorded, RecordedBy } from "../recorded-by.js";
import type { Topic } from "../topic.js";
import type { BuildRow, BuildsFields } from "./rows.js";
import { buildSection, failedBuildSections } from "./section.js";

function addBuild(merged: MergedRows<BuildRow>, part: ProcessPart, build: Stored<"compilation">): void {
  const { functionId, sourceHash, identity: program, options, result, isAsynchronous: asynchronous } = build;
  const row = merged.rowFor([functionId, sourceHash, program, options, result, asynchronous], () => ({
    ...{ api: apiOfFunction(functionId), name: functionName(functionId), sourceHash, options, count: 0, totalNs: 0 },
    ...{
      program,
      kernels: [],
      variant: null,
      asynchronous,
      error: result ? errorName(result) : null,
      log: null,
      files: [],
      callSite: part.callSiteOf(build.stack),
    },
  }));
  row.count++;
  row.totalNs += build.durationNs;
  row.log ??= build.log || null;
  for (const file of build.files) if (!row.files.includes(file)) row.files.push(file);
}

export const buildsTopic: Topic<BuildsFields> = {
  measure({ caveats, variants }) {
    const merged = new MergedRows<BuildRow>();
    const kernelsByProgram = new Map<string | null, Set<string>>();
    const recorded = new RecordedBy();
    return {
      add(part) {
        const { programs, coverage, names } = part.process;
        recorded.add(part.process, coverage.hasWholeTimeline);
        for (const [nameId, id] of programs.programsByName) {
          for (const holder of id ? [id, ...(programs.all.get(id)?.inputs ?? [])] : [])
            entryOf(kernelsByProgram, holder, () => new Set()).add(names.get(nameId) ?? "unnamed kernel");
        }
        for (const build of programs.builds) {
          if (!part.cut || part.during.covered(build.startNs, build.startNs + 1)) addBuild(merged, part, build);
        }
        if (coverage.settings.savePrograms)
          caveats.note(
            "saved-programs",
            "Saving programs took time, which counts as host code, so the finding device-idle is left out.",
          );
      },
      finish() {
        recorded.noteOlderFormats(caveats);
        recorded.noteLacking(
          caveats,
          "builds-not-recorded",
          (whose) => `Builds${whose} are missing where there is no timeline, except for the first two that fail.`,
        );
        const rows = merged.rows().sort((a, b) => Number(!a.error) - Number(!b.error) || b.totalNs - a.totalNs);
        for (const row of rows) {
          row.kernels = row.error ? [] : [...(kernelsByProgram.get(row.program) ?? [])];
          row.variant = variants.labelOf(row.kernels[0], row.program);
        }
        return { builds: recorded.having + rows.length > 0 ? rows : null };
      },
    };
  },
  sections: buildSection,
  *csv({ builds }) {
    for (const { callSite, files, kernels, log, asynchronous, ...row } of builds ?? []) {
      yield {
        section: "build",
        ...callSite,
        ...row,
        kind: asynchronous ? "asynchronous" : null,
        message: log,
        files: files.join(" "),
        kernels: kernels.join(" "),
      };
    }
    yield* notRecorded("builds", builds);
  },
};

export const failedBuildsTopic: Topic = { isOnFirstScreen: true, sections: failedBuildSections };
