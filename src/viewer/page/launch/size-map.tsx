// What tuning found for each work-group size: the best time over the options that were tried with it.
import { formatDuration } from "../../../text/units.js";
import type { LaunchContents, Trial } from "../../engine/launch.js";

const columnOf = ({ local }: Pick<Trial, "local">): string => (local ? String(local[0]) : "auto");
const rowOf = ({ local }: Pick<Trial, "local">): string => local?.slice(1).join(" × ") ?? "";
const timeOf = ({ result }: Trial): number => (typeof result === "number" ? result : Number.MAX_VALUE);
const inOrder = (labels: string[]): string[] =>
  [...new Set(labels)].sort((a, b) => a.localeCompare(b, "en", { numeric: true }));

export function SizeMap({ device, trials, baseline, best }: NonNullable<LaunchContents["search"]>) {
  const all = [{ ...baseline, result: baseline.medianNs }, ...trials].sort((a, b) => timeOf(a) - timeOf(b));
  const columns = inOrder(all.map(columnOf));
  const cell = (row: string, column: string) => {
    const isHere = (one: Pick<Trial, "local">): boolean => rowOf(one) === row && columnOf(one) === column;
    const trial = all.find(isHere);
    if (!trial) return <td key={column} />;
    const { result, options } = trial;
    const mark = best && isHere(best) ? "best" : isHere(baseline) ? "original" : "";
    return (
      <td
        key={column}
        class={mark}
        title={`${mark} ${options}`}
        style={{ "--speed": `${(timeOf(all[0]) / timeOf(trial)) * 60}%` }}
      >
        {typeof result === "number" ? formatDuration(result) : result}
      </td>
    );
  };
  return (
    <figure>
      <h3>
        Work-group sizes <small>first dimension across; on {device}</small>
      </h3>
      <div class="size-map">
        <table>
          <thead>
            <tr>
              <th />
              {columns.map((column) => (
                <th key={column}>{column}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {inOrder(all.map(rowOf)).map((row) => (
              <tr key={row}>
                <th>{row}</th>
                {columns.map((column) => cell(row, column))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <p class="faint">
        Cells are first trials, and the dashed one is the original, at {formatDuration(baseline.medianNs)}.{" "}
        {best
          ? `The framed one proved faster when measured afresh: ${formatDuration(best.medianNs)}${best.options === baseline.options ? "" : `, with ${best.options}`}.`
          : "None proved faster when measured afresh."}
      </p>
    </figure>
  );
}
