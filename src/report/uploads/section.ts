import { names, table } from "../../text/table.js";
import { formatBytes, formatCount, formatDuration } from "../../text/units.js";
import type { Report } from "../report.js";
import type { Section } from "../section.js";
import type { UploadSum } from "./rows.js";

export function uploadSection({ uploads }: Report): Section {
  const rows = uploads
    ? [
        { name: "hashed", ...uploads.hashed },
        { name: "of those, repeated", ...uploads.repeated },
        { name: "of those, repeated after a kernel", ...uploads.repeatedAfterKernels },
        { name: "not hashed", ...uploads.unhashed },
      ].filter(({ count }, index) => count > 0 || index < 2)
    : [];
  return {
    title: "Repeated uploads",
    table: table<UploadSum & { name: string }>(rows, [
      { title: "Uploads", cell: (row) => row.name, ...names },
      { title: "Count", cell: (row) => formatCount(row.count) },
      { title: "Bytes", cell: (row) => formatBytes(row.bytes) },
      { title: "Time", cell: (row) => formatDuration(row.count > 0 && row.totalNs === 0 ? null : row.totalNs) },
    ]),
    remarks: [
      uploads?.repeatedAfterKernels.count
        ? "A repeat after a kernel is needless only if the kernel does not write to that memory."
        : "",
    ],
  };
}
