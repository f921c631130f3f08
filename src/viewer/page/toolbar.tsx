import { type Signal, useSignal } from "@preact/signals";
import { counted, formatCount } from "../../text/units.js";
import { Help } from "./help.js";
import { fragment } from "./link.js";
import { contents, follow } from "./source.js";
import { details, frame, goToMatch, isHelpOpen, searchText, shown, whole } from "./state.js";
import { isDark } from "./theme.js";
import { WHOLE } from "./wording.js";

const matches = follow("countMatches", () => (searchText.value.trim() ? { text: searchText.value } : null));

const matchNumber = follow("matchNumber", () => {
  const selected = details.value?.answer;
  if (!selected || !searchText.value.trim()) return null;
  const { lane, ordinal, startNs, endNs, style } = selected;
  return { text: searchText.value, slice: { lane, ordinal, startNs, endNs, style } };
});

const flip = (flag: Signal<boolean>) => () => {
  flag.value = !flag.value;
};

function Search() {
  const onKeyDown = ({ key, shiftKey, currentTarget }: KeyboardEvent) => {
    if (key === "Enter") goToMatch(shiftKey ? -1 : 1);
    if (key !== "Escape") return;
    searchText.value = "";
    (currentTarget as HTMLElement).blur();
  };
  const onInput = ({ currentTarget }: Event) => {
    searchText.value = (currentTarget as HTMLInputElement).value;
  };
  return (
    <search>
      <input
        id="search"
        type="search"
        placeholder="Search ( / )"
        aria-label="Search"
        maxLength={1000}
        value={searchText.value}
        onInput={onInput}
        onKeyDown={onKeyDown}
      />
      {matches.value && (
        <>
          <output>
            {matchNumber.value?.answer
              ? `${formatCount(matchNumber.value.answer)} of ${formatCount(matches.value.answer)}`
              : counted(matches.value.answer, "match", "matches")}
          </output>
          <button type="button" aria-label="Previous match" onClick={() => goToMatch(-1)}>
            ‹
          </button>
          <button type="button" aria-label="Next match" onClick={() => goToMatch(1)}>
            ›
          </button>
        </>
      )}
    </search>
  );
}

function CopyLink() {
  const outcome = useSignal("");
  const copy = async () => {
    const written = navigator.clipboard.writeText(new URL(fragment.value, location.href).href);
    outcome.value = await written.then(
      () => "Copied",
      () => "Copy the address",
    );
    setTimeout(() => {
      outcome.value = "";
    }, 1500);
  };
  return (
    <button type="button" onClick={copy}>
      {outcome.value || "Copy link"}
    </button>
  );
}

const layerNames: Record<keyof typeof shown, string> = { stages: "Stages", arrows: "Arrows", path: "Critical path" };

export const Toolbar = () => (
  <header class="toolbar">
    <h1 title={contents.overview.headline}>
      <b>queuescope</b> {contents.overview.headline}
    </h1>
    <Search />
    {Object.entries(shown).map(([name, flag]) => (
      <label key={name}>
        <input type="checkbox" checked={flag.value} onChange={flip(flag)} />
        {layerNames[name as keyof typeof shown]}
      </label>
    ))}
    <button type="button" title="Key 0" onClick={() => frame(whole)}>
      {WHOLE}
    </button>
    <button type="button" title="Key 1" disabled={!contents.work} onClick={() => frame(contents.work ?? whole)}>
      Device work
    </button>
    <CopyLink />
    <button
      type="button"
      aria-label="Dark theme"
      title="Light or dark"
      aria-pressed={isDark.value}
      onClick={flip(isDark)}
    >
      ◐
    </button>
    <button type="button" aria-label="Keys and signs" title="Keys and signs" onClick={flip(isHelpOpen)}>
      ?
    </button>
    <Help />
  </header>
);
