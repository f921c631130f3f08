// Keeps the view in the address, after the "#", and takes it from there.

import { batch, computed, effect } from "@preact/signals";
import { contents } from "./source.js";
import {
  chosenRow,
  folded,
  foldedAtFirst,
  gap,
  isByProcess,
  jumps,
  moveView,
  order,
  processOfLane,
  range,
  searchText,
  selection,
  setRange,
  shown,
  tab,
  view,
  whole,
} from "./state.js";
import { isDark, systemTheme } from "./theme.js";

const WRITE_DELAY_MS = 200;
const tabs = ["commands", "calls", "ranges", "report"] as const;
const firstTab = tab.value;
const layers = () => Object.entries(shown).flatMap(([name, isShown]) => (isShown.value ? name : []));
const firstLayers = layers().join("-");

export const fragment = computed(() => {
  const { fromNs, toNs } = view.value;
  const fields = {
    view: (fromNs > whole.fromNs || toNs < whole.toNs - 1) && `${Math.round(fromNs)}_${Math.round(toNs)}`,
    range: range.value && `${range.value.fromNs}_${range.value.toNs}`,
    select: selection.value && `${selection.value.lane}_${selection.value.ordinal}`,
    search: searchText.value || null,
    tab: tab.value !== firstTab && tab.value,
    show: layers().join("-") !== firstLayers && layers().join("-"),
    sort: order.value.title ? `${order.value.title}_${order.value.sign}` : null,
    row:
      chosenRow.value &&
      [chosenRow.value.name, chosenRow.value.device, chosenRow.value.process ?? -1, chosenRow.value.table].join("_"),
    split: isByProcess.value && "process",
    theme: isDark.value !== systemTheme.matches && (isDark.value ? "dark" : "light"),
    fold: String(folded.value) !== String(foldedAtFirst) && folded.value.join("_"),
  };
  const given = Object.entries(fields).filter((field): field is [string, string] => typeof field[1] === "string");
  return `#${new URLSearchParams(given)}`;
});

function readFragment(): void {
  const fields = new URLSearchParams(location.hash.slice(1));
  const numbers = (name: string) =>
    fields.get(name)?.split("_").filter(Boolean).map(Number).filter(Number.isSafeInteger);
  const [fromNs = whole.fromNs, toNs = whole.toNs] = numbers("view") ?? [];
  const [lane = -1, ordinal = 0] = numbers("select") ?? [];
  const [oneNs = 0, otherNs = oneNs] = numbers("range") ?? [];
  const [title = "", sign] = fields.get("sort")?.split("_") ?? [];
  const [name = -1, device = -1, process = -1] = numbers("row") ?? [];
  const table = tabs.find((one) => fields.get("row")?.endsWith(one));
  batch(() => {
    order.value = { title, sign: sign === "1" ? 1 : -1 };
    chosenRow.value = table && table !== "report" && contents.names[name] ? { table, name, device, process } : null;
    isByProcess.value = fields.has("split");
    isDark.value = fields.has("theme") ? fields.get("theme") === "dark" : systemTheme.matches;
    gap.value = null;
    moveView(fromNs, toNs - fromNs);
    setRange(oneNs, otherNs);
    selection.value = processOfLane.has(lane) ? { lane, ordinal } : null;
    searchText.value = fields.get("search") ?? "";
    tab.value = tabs.find((name) => name === fields.get("tab")) ?? firstTab;
    folded.value = numbers("fold") ?? foldedAtFirst;
    const wanted = (fields.get("show") ?? firstLayers).split("-");
    for (const [name, isShown] of Object.entries(shown)) isShown.value = wanted.includes(name);
  });
}

export function keepViewInAddress(): void {
  readFragment();
  // A quick Back leaves an entry whose address is still the same, which is no hashchange.
  addEventListener("popstate", readFragment);
  let jumpsKept = 0;
  effect(() => {
    if (jumps.value === jumpsKept) return;
    jumpsKept = jumps.value;
    // The view has not moved yet, so this entry is the one to come back to.
    history.replaceState(null, "", fragment.peek());
    history.pushState(null, "", fragment.peek());
  });
  effect(() => {
    const timer = setTimeout((hash: string) => history.replaceState(null, "", hash), WRITE_DELAY_MS, fragment.value);
    return () => clearTimeout(timer);
  });
}
