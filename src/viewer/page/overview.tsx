// Where the time went and what was found: in the marked range, or else in the whole run.
import { useSignal } from "@preact/signals";
import type { Kind, Overview } from "../engine/contents.js";
import { List } from "./report.js";
import { contents, follow, hasServer } from "./source.js";
import { frame, range, setRange, settled, showEvidence } from "./state.js";
import { kindColour } from "./theme.js";

const ofRange = follow("overview", () => (hasServer && range.value === settled.value ? range.value : null));

/** Each part has the colour of its slices. */
const partKinds: Record<string, Kind | undefined> = {
  kernelsNs: "kernel",
  transfersNs: "transfer",
  buildNs: "build",
  startUpNs: "start-up",
  launchLatencyNs: "latency",
  otherApiNs: "call",
  profilerNs: "sync",
  pausedNs: "gap",
};

function Breakdown({ breakdown }: Overview) {
  const colourOf = (part: string) => kindColour(partKinds[part] ?? "host");
  return (
    <table class="breakdown" aria-label="Where the time went">
      <tbody>
        {breakdown.map(({ part, name, time, share }) => (
          <tr key={part}>
            <th scope="row" class="left">
              {name}
            </th>
            <td class="bar">
              <i style={{ width: share, background: colourOf(part) }} />
            </td>
            <td>{time}</td>
            <td>{share}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

const isInPage = ({ startNs }: { startNs: number }) => startNs >= contents.fromNs && startNs <= contents.toNs;

function Finding({ id, gain, message, fix, place, examples }: Overview["findings"][number]) {
  const shown = examples.filter(isInPage);
  const position = useSignal(-1);
  const show = (next: number) => () => {
    position.value = (next + shown.length) % shown.length;
    showEvidence(shown[position.value]);
  };
  const isStepping = position.value >= 0 && shown.length > 1;
  return (
    <article class="finding">
      <header>
        <h3>
          {id} <small>{gain}</small>
        </h3>
        {isStepping && (
          <button type="button" aria-label={`Previous case of ${id}`} onClick={show(position.value - 1)}>
            ‹
          </button>
        )}
        {shown.length > 0 && (
          <button type="button" aria-label={`Show ${id}`} onClick={show(Math.max(0, position.value))}>
            {isStepping ? `${position.value + 1} of ${shown.length}` : "Show"}
          </button>
        )}
        {isStepping && (
          <button type="button" aria-label={`Next case of ${id}`} onClick={show(position.value + 1)}>
            ›
          </button>
        )}
      </header>
      <p>
        {message} {place && <code>{place}</code>}
      </p>
      <p class="faint">{fix}</p>
    </article>
  );
}

const Phases = () => (
  <div class="phases">
    {contents.overview.phases.map((phase) => {
      const isMarked = range.value?.fromNs === phase.fromNs && range.value.toNs === phase.toNs;
      const mark = () => {
        setRange(phase.fromNs, isMarked ? phase.fromNs : phase.toNs);
        frame(isMarked ? contents : phase);
      };
      return (
        <button type="button" key={phase.name} aria-pressed={isMarked} onClick={mark}>
          {phase.name} <small>{phase.figures}</small>
        </button>
      );
    })}
  </div>
);

function Answers(overview: Overview) {
  const { breakdown, findings, slowestRank } = overview;
  return (
    <>
      <Breakdown {...overview} />
      {slowestRank && <p>{slowestRank}.</p>}
      {findings.map((finding) => (
        <Finding key={finding.id + finding.message} {...finding} />
      ))}
      {/* Without a breakdown, most findings were not looked for. */}
      {findings.length === 0 && breakdown.length > 0 && <p class="faint">No findings.</p>}
    </>
  );
}

export function OverviewPane() {
  const { notes, breakdown } = contents.overview;
  const isOfRange = hasServer && range.value !== null;
  const overview = isOfRange ? ofRange.value?.request === range.value && ofRange.value.answer : contents.overview;
  const isMean = breakdown.length > 0 && contents.processes.length > 1;
  return (
    <section class="pane" aria-label="Overview">
      <header>
        <h2>Overview</h2>
        <span class="caption">
          {isOfRange ? "marked range" : "whole run"}
          {isMean && ", mean of the processes"}
        </span>
      </header>
      <div class="body padded">
        <Phases />
        {overview ? <Answers {...overview} /> : <p class="faint">Reading the range…</p>}
        {notes.length > 0 && <h3>Notes</h3>}
        <List items={notes} />
      </div>
    </section>
  );
}
