// Keeps the view in the address, after the "#", and takes it from there.
import { batch, computed, effect } from "@preact/signals";
import {
  folded,
  foldedAtFirst,
  moveView,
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
  batch(() => {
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
  addEventListener("hashchange", readFragment);
  effect(() => {
    const timer = setTimeout((hash: string) => history.replaceState(null, "", hash), WRITE_DELAY_MS, fragment.value);
    return () => clearTimeout(timer);
  });
}
