// What did --apply change?
import { sum } from "../../math/arithmetic.js";
import { type AppliedEntry, readApplied } from "../../model/run/applied.js";
import { shortName } from "../../text/kernel-name.js";
import { table } from "../../text/table.js";
import { counted, formatCount } from "../../text/units.js";
import { MergedRows } from "../merged-rows.js";
import type { Report } from "../report.js";
import { formatWorkSize, type Section } from "../section.js";
import type { Topic } from "../topic.js";
import type { AppliedFields, AppliedRow } from "./rows.js";

function rowOf({ file, line, kernel, global, local, useLocal, options, source }: AppliedEntry): AppliedRow {
  const size = `${useLocal}` !== `${local}` && `local ${useLocal ?? "auto"}`;
  const changes = [size, !source && options && "options", source && "source"].filter((change) => change) as string[];
  return { file, line, kernel, workSize: { global, local }, changes, launches: 0, refused: 0 };
}

function appliedSection({ applied = [] }: Report): Section {
  const launches = sum(applied, (row) => row.launches);
  const remark = ({ line, launches, refused }: AppliedRow) => {
    if (refused)
      return `The driver refused the entry on line ${line}, so ${counted(refused, "launch", "launches")} ran unchanged.`;
    return launches ? "" : `The entry on line ${line} never matched: no launch had its program, device and sizes.`;
  };
  return {
    title: `Execution was ${launches ? "" : "not "}changed by ${applied[0]?.file}`,
    table:
      applied.length === 0
        ? []
        : table<AppliedRow>(applied, [
            { title: "Line", cell: (row) => String(row.line) },
            {
              title: "Kernel",
              cell: (row) => row.kernel,
              shorten: shortName,
              suffix: (row) => ` ${formatWorkSize(row.workSize)}`,
            },
            { title: "Change", cell: (row) => row.changes.join(", "), left: true },
            { title: "Launches", cell: (row) => formatCount(row.launches) },
          ]),
    remarks: [
      ...applied.map(remark),
      launches
        ? `To confirm the gain on the whole program: queuescope compare --apply ${applied[0].file} 'COMMAND'`
        : "",
    ],
  };
}

export const appliedTopic: Topic<AppliedFields> = {
  measure({ caveats }) {
    const paths: string[] = [];
    return {
      add: (part) => paths.push(part.process.path),
      finish() {
        const { entries, damaged } = readApplied(paths);
        const merged = new MergedRows<AppliedRow>();
        for (const entry of entries) {
          const row = merged.rowFor([entry.file, entry.line, entry.kernel], () => rowOf(entry));
          row.launches += entry.applied;
          row.refused += entry.refused;
        }
        if (damaged > 0) {
          caveats.note(
            "applied-unread",
            `Execution may have been changed by --apply, but ${counted(damaged, "file")} of its counts cannot be read.`,
          );
        }
        return entries.length > 0 ? { applied: merged.rows() } : {};
      },
    };
  },
  isOnFirstScreen: true,
  sections: appliedSection,
  *csv({ applied = [] }) {
    for (const row of applied)
      yield {
        section: "applied",
        name: row.kernel,
        kind: row.changes.join(", "),
        count: row.launches,
        failed: row.refused,
        file: row.file,
        line: row.line,
      };
  },
};
