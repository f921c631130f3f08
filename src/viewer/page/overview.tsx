// What is true of the whole run: where its time went, the findings, the losses and the report.

import type { Kind, PlainTable } from "../engine/contents.js";
import { contents } from "./source.js";
import { showEvidence } from "./state.js";
import { kindColour } from "./theme.js";

const { breakdown, findings, warnings, notes, sections } = contents.overview;
const hasBreakdown = breakdown.length > 0;

/** Each part has the colour of its slices. */
const partKinds: Record<string, Kind | undefined> = {
  kernelsNs: "kernel",
  transfersNs: "transfer",
  buildNs: "build",
  startUpNs: "start-up",
  launchLatencyNs: "latency",
  otherApiNs: "call",
  pausedNs: "gap",
};

const List = ({ items }: { items: string[] }) => (
  <ul>
    {items.map((item) => (
      <li key={item}>{item}</li>
    ))}
  </ul>
);

function Breakdown() {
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

export const OverviewPane = () => (
  <section class="pane" aria-label="Overview">
    <header>
      <h2>Overview</h2>
      <span class="caption">
        {hasBreakdown && contents.processes.length > 1 ? "whole run, mean of the processes" : "whole run"}
      </span>
    </header>
    <div class="body padded">
      <Breakdown />
      {findings.map(({ id, gain, message, fix, place, example }) => (
        <article class="finding" key={id + message}>
          <h3>
            {id} <small>{gain}</small>
            {example && isInPage(example) && (
              <button type="button" aria-label={`Show ${id}`} onClick={() => showEvidence(example)}>
                Show
              </button>
            )}
          </h3>
          <p>
            {message} {place && <code>{place}</code>}
          </p>
          <p class="faint">{fix}</p>
        </article>
      ))}
      {/* Without a breakdown, most findings were not looked for. */}
      {findings.length === 0 && hasBreakdown && <p class="faint">No findings.</p>}
      {notes.length > 0 && <h3>Notes</h3>}
      <List items={notes} />
    </div>
  </section>
);

export const Losses = () =>
  warnings.length > 0 && (
    <section class="losses" aria-label="Missing from these figures">
      <b>⚠ Missing or in doubt</b>
      <List items={warnings} />
    </section>
  );

function Figures({ rows: [titles = [], ...rows], isLeft }: PlainTable) {
  const side = (column: number) => (isLeft[column] ? "left" : "");
  return (
    <table>
      <thead>
        <tr>
          {titles.map((title, column) => (
            <th key={column} scope="col" class={side(column)}>
              {title}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((cells, row) => (
          <tr key={row}>
            {cells.map((cell, column) => (
              <td key={column} class={side(column)}>
                {cell}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export const Report = () => (
  <div class="report padded">
    {sections.map(({ title, table, verbatim, remarks, items }, position) => (
      <section key={position}>
        {title && <h3>{title}</h3>}
        <Figures {...table} />
        {verbatim.length > 0 && <pre>{verbatim.join("\n")}</pre>}
        {remarks.map((remark) => (
          <p key={remark} class="faint">
            {remark}
          </p>
        ))}
        <List items={items} />
      </section>
    ))}
  </div>
);
