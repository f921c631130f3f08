// One source file, with a heat bar for each line and its findings below it.
import type { Explanation, KernelFinding, Line } from "../../../kernel/explain/explanation.js";
import { formatBytes, formatCount, formatShare } from "../../../text/units.js";

type SourceProps = Explanation["sources"][number] & { counted: Line[]; findings: KernelFinding[] };

export function Source({ file, lines, counted, findings }: SourceProps) {
  const byLine = new Map(counted.flatMap((one) => (one.file === file ? [[one.line, one]] : [])));
  const rowsOf = ({ line, text }: SourceProps["lines"][number]) => {
    const counts = byLine.get(line);
    const found = findings.filter((finding) => finding.file === file && finding.line === line);
    return [
      <tr key={line} class={found.length > 0 ? "found" : ""}>
        <td class="heat" style={{ "--share": `${(counts?.share ?? 0) * 100}%` }}>
          {counts?.share ? formatShare(counts.share) : ""}
        </td>
        <td>{counts && formatCount(counts.executions)}</td>
        <td>{counts?.globalBytes ? formatBytes(counts.globalBytes) : ""}</td>
        <td class="faint">{line}</td>
        <td class="left code">{text}</td>
      </tr>,
      ...found.map(({ id, message, fix }) => (
        <tr key={line + id + message}>
          <td colSpan={4} />
          <td class="left">
            <p class="warning">
              <b>{id}</b> {message} {fix}
            </p>
          </td>
        </tr>
      )),
    ];
  };
  return (
    <table class="source">
      <thead>
        <tr>
          <th>Work</th>
          <th>Runs</th>
          <th>Global</th>
          <th />
          <th class="left">{file}</th>
        </tr>
      </thead>
      <tbody>{lines.flatMap(rowsOf)}</tbody>
    </table>
  );
}
