// The right pane: the selected event, and how long others of its name took.

import { formatDuration } from "../../text/units.js";
import type { Kind, Stack } from "../engine/contents.js";
import type { Details } from "../engine/details.js";
import { Histogram, KernelFacts, OverTime } from "./durations.js";
import { HelpList } from "./help.js";
import { List } from "./report.js";
import { contents, follow, hasServer } from "./source.js";
import { chosenRow, details, frame, reveal, select, spanOf } from "./state.js";
import { fills, kindColour } from "./theme.js";
import { flagNames, flagSigns, kindNames, labels } from "./wording.js";

const launchArguments = follow("launchArguments", () => (hasServer && details.value?.answer?.launch) || null);

function Arguments({ launch }: Details) {
  const known = launchArguments.value;
  if (!launch || known?.request.startNs !== launch.startNs || known.answer.length === 0) return null;
  return (
    <>
      <h3>Arguments</h3>
      <List items={known.answer} />
    </>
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
      {selected.stack && <CallStack {...selected.stack} />}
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
        {(selected || row) && (
          <button
            type="button"
            class={selected ? "" : "caption"}
            aria-label="Close the details"
            onClick={() => select(null)}
          >
            ✕
          </button>
        )}
      </header>
      <div class="body padded">
        <div aria-live="polite">{selected ? <Selected {...selected} /> : row && <Title name={row.name} />}</div>
        {selected && <Arguments {...selected} />}
        <Histogram />
        <OverTime />
        <KernelFacts />
        {!selected && !row && (
          <>
            <p>Click an event for its details, or a name in the table for its page.</p>
            <HelpList most={9} />
          </>
        )}
      </div>
    </section>
  );
}
