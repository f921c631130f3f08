// The right pane: the selected event, and how long others of its name took.
import { counted, formatCount, formatDuration } from "../../text/units.js";
import type { Kind, Stack } from "../engine/contents.js";
import type { Details } from "../engine/details.js";
import type { Place } from "../engine/open-index.js";
import { HelpList } from "./help.js";
import { ask, contents, follow } from "./source.js";
import { chosenRow, details, frame, range, reveal, spanOf } from "./state.js";
import { sums } from "./tables.js";
import { fills, kindColour } from "./theme.js";
import { flagNames, flagSigns, kindNames, labels, WHOLE } from "./wording.js";

// A selected event is held against the whole run, where an outlier shows, and a table's row against the table's span.
const histogram = follow("histogram", () => {
  const selected = details.value?.answer;
  if (!selected?.table) return chosenRow.value && sums.value && { ...chosenRow.value, ...sums.value.request };
  const { fromNs, toNs } = range.value ?? contents;
  return { table: selected.table, name: contents.styles[selected.style].name, device: selected.device, fromNs, toNs };
});

function Histogram() {
  const { bins = [], isRefused, leftOut = 0 } = histogram.value?.answer ?? {};
  if (isRefused) return <p class="faint">Mark a shorter range for a histogram: there are too many events.</p>;
  const all = bins.reduce((sum, { count }) => sum + count, 0);
  if (all < (chosenRow.value ? 1 : 2)) return null;
  const most = Math.max(...bins.map(({ count }) => count));
  const span = range.value ? "range" : chosenRow.value ? "view" : WHOLE.toLowerCase();
  const ownNs = details.value?.answer?.durationNs ?? Number.NaN;
  const ownBin = ownNs > bins[bins.length - 1].toNs ? -1 : bins.findLastIndex(({ fromNs }) => fromNs <= ownNs);
  const show = async (example: Place | null) => reveal(example && (await ask("details", example)));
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

function Stages({ stages, style }: Details) {
  const kinds: Record<string, Kind | undefined> = {
    queued: "queued",
    submitted: "submitted",
    "until start": "queued",
    children: "sync",
  };
  const colourOf = (name: string) => (kinds[name] ? kindColour(kinds[name]) : fills.value[style]);
  return (
    <div class="stage-bar">
      <div>
        {stages.map(({ name, ns }) => (
          <i key={name} style={{ flexGrow: ns, background: colourOf(name) }} />
        ))}
      </div>
      {stages.map(({ name, ns }) => (
        <span key={name}>
          <i class="swatch" style={{ background: colourOf(name) }} />
          {name} <b>{formatDuration(ns)}</b>
        </span>
      ))}
    </div>
  );
}

const CallStack = ({ frames, isWhole }: Stack) => (
  <>
    <h3>Call stack</h3>
    <ol class="stack">
      {frames.map(({ function: name, place, isCallSite }, depth) => (
        <li key={depth} class={isCallSite ? "site" : ""} title={name}>
          <code>{place}</code> {name}
        </li>
      ))}
      {!isWhole && <li>The rest was not recorded.</li>}
    </ol>
  </>
);

function Title({ name }: { name: number }) {
  const { label, full, stored } = contents.names[name];
  const longer = [...new Set([full, stored])].filter((text) => !label.includes(text));
  return (
    <>
      <h3 class="title">{label}</h3>
      {longer.map((text) => (
        <code key={text} class="whole-name">
          {text}
        </code>
      ))}
    </>
  );
}

function Selected(selected: Details) {
  const { style, facts, doubts, stages, links } = selected;
  const { name, flag, remark } = contents.styles[style];
  return (
    <>
      <Title name={name} />
      {remark && (
        <p class={flag ? "warning" : "faint"}>
          {flag && <b>{`${flagSigns[flag]} ${flagNames[flag]}: `}</b>}
          {remark}
        </p>
      )}
      {stages.length > 0 && <Stages {...selected} />}
      <dl>
        {facts.map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
        {links.map(({ relation, slice }, position) => (
          <div key={position}>
            <dt>{relation !== links[position - 1]?.relation && relation}</dt>
            <dd>
              <button type="button" class="link" onClick={() => reveal(slice)}>
                {labels[slice.style]}
              </button>
            </dd>
          </div>
        ))}
      </dl>
      {doubts.length > 0 && <p class="warning">{doubts.join(" ")}</p>}
    </>
  );
}

export function DetailsPane() {
  const selected = details.value?.answer;
  const row = chosenRow.value;
  return (
    <section class="pane" aria-label="Details">
      <header>
        <h2>{selected ? kindNames[contents.styles[selected.style].kind] : "Details"}</h2>
        {selected && (
          <button type="button" class="caption" onClick={() => frame(spanOf(selected), 0.25)}>
            Zoom to it
          </button>
        )}
      </header>
      <div class="body padded">
        <div aria-live="polite">{selected ? <Selected {...selected} /> : row && <Title name={row.name} />}</div>
        <Histogram />
        {selected?.stack && <CallStack {...selected.stack} />}
        {!selected && !row && (
          <>
            <p>Click an event for its details, or a name in the table for its histogram.</p>
            <HelpList most={8} />
          </>
        )}
      </div>
    </section>
  );
}
