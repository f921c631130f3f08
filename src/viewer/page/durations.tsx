// The page of one name: its durations by length and over time and, for a kernel, its sizes and variants.
import { counted, formatCount, formatDuration } from "../../text/units.js";
import type { Place } from "../engine/open-index.js";
import { ask, contents, follow } from "./source.js";
import { chosenRow, details, range, reveal } from "./state.js";
import { sums } from "./tables.js";
import { WHOLE } from "./wording.js";

// A selected event is held against the whole run, where an outlier shows, and a table's row against the table's span.
const histogram = follow("histogram", () => {
  const selected = details.value?.answer;
  if (!selected?.table) return chosenRow.value && sums.value && { ...chosenRow.value, ...sums.value.request };
  const { fromNs, toNs } = range.value ?? contents;
  return { table: selected.table, name: contents.styles[selected.style].name, device: selected.device, fromNs, toNs };
});

const show = async (example: Place | null) => reveal(example && (await ask("details", example)));

export function Histogram() {
  const { bins = [], isRefused, leftOut = 0 } = histogram.value?.answer ?? {};
  if (isRefused) return <p class="faint">Mark a shorter range for a histogram: there are too many events.</p>;
  const all = bins.reduce((sum, { count }) => sum + count, 0);
  if (all < (chosenRow.value ? 1 : 2)) return null;
  const most = Math.max(...bins.map(({ count }) => count));
  const span = range.value ? "range" : chosenRow.value ? "view" : WHOLE.toLowerCase();
  const ownNs = details.value?.answer?.durationNs ?? Number.NaN;
  const ownBin = ownNs > bins[bins.length - 1].toNs ? -1 : bins.findLastIndex(({ fromNs }) => fromNs <= ownNs);
  return (
    <figure class="histogram">
      <h3>
        Durations{" "}
        <small>
          {counted(all, leftOut ? "timed event" : "event")} in the {span}, log scale
        </small>
      </h3>
      <div>
        {bins.map(({ fromNs, toNs, count, example }, bin) => {
          const text = `${formatDuration(fromNs)} to ${formatDuration(toNs)}: ${counted(count, "event")}`;
          return (
            <button
              type="button"
              key={bin}
              aria-current={bin === ownBin}
              title={text}
              aria-label={text}
              disabled={!count}
              onClick={() => show(example)}
            >
              {count > 0 && <i style={{ height: `${(count / most) * 100}%` }} />}
            </button>
          );
        })}
      </div>
      <figcaption>
        <span>{formatDuration(bins[0].fromNs)}</span>
        <span>{bins.length > 2 && formatDuration(bins[bins.length >> 1].fromNs)}</span>
        <span>{formatDuration(bins[bins.length - 1].toNs)}</span>
      </figcaption>
      {leftOut > 0 && <p class="faint">It leaves out {formatCount(leftOut)} without times.</p>}
    </figure>
  );
}

export function OverTime() {
  const { overTime = [], bins = [] } = histogram.value?.answer ?? {};
  if (overTime.filter(({ count }) => count > 0).length < 2 || !histogram.value) return null;
  const [{ fromNs, toNs }, mostNs] = [histogram.value.request, bins[bins.length - 1].toNs];
  const percent = (ns: number) => `${(ns / (mostNs || 1)) * 100}%`;
  return (
    <figure class="histogram over-time">
      <h3>
        Over time <small>least to greatest, up to {formatDuration(mostNs)}</small>
      </h3>
      <div>
        {overTime.map(({ count, totalNs, minNs, maxNs, example }, stretch) => {
          const text = `${counted(count, "event")}${count ? ` of ${formatDuration(totalNs / count)} on average` : ""}`;
          return (
            <button
              type="button"
              key={stretch}
              title={text}
              aria-label={text}
              disabled={!count}
              onClick={() => show(example)}
            >
              {count > 0 && <i style={{ bottom: percent(minNs), height: percent(maxNs - minNs) }} />}
            </button>
          );
        })}
      </div>
      <figcaption>
        <span>{formatDuration(fromNs)}</span>
        <span>{formatDuration(toNs)}</span>
      </figcaption>
    </figure>
  );
}

function Launches({ title, scope, rows }: { title: string; scope: string; rows: [string, number, number | null][] }) {
  return (
    <table class="launches">
      <thead>
        <tr>
          <th class="left">
            <b>{title}</b> <small>{scope}</small>
          </th>
          <th>Count</th>
          <th>Mean</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(([label, count, meanNs]) => (
          <tr key={label}>
            <td class="left">{label}</td>
            <td>{formatCount(count)}</td>
            <td>{formatDuration(meanNs)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function KernelFacts() {
  const key = histogram.value?.request;
  if (key?.table !== "commands") return null;
  const sizes = contents.sizes.filter(({ name, device }) => name === key.name && device === key.device);
  const variants = (sums.value?.answer.commands ?? []).filter(({ name, kind, device, process }) => {
    const isBeside = device === key.device && process === (key.process ?? -1);
    return kind === "kernel" && isBeside && contents.names[name].stored === contents.names[key.name].stored;
  });
  return (
    <>
      {sizes.length > 0 && (
        <Launches
          title="Largest sizes"
          scope="whole run"
          rows={sizes.map(({ size, count, meanNs }) => [size, count, meanNs])}
        />
      )}
      {variants.length > 1 && (
        <Launches
          title="Variants"
          scope="as in the table"
          rows={variants.map(({ name, count, timed, totalNs }) => [
            contents.names[name].label,
            count,
            timed ? totalNs / timed : null,
          ])}
        />
      )}
    </>
  );
}
