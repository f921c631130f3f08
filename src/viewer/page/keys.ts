// The keyboard.
import { pointer } from "./pointer.js";
import { laneRows, width } from "./rows.js";
import { ask, contents } from "./source.js";
import {
  chosenRow,
  details,
  frame,
  goToMatch,
  isHelpOpen,
  pan,
  range,
  reveal,
  searchText,
  select,
  selection,
  setRange,
  spanOf,
  view,
  whole,
  zoom,
} from "./state.js";

/** The pointer, or else the selection if it is in sight, or else the middle. */
function zoomAnchor(): number {
  if (pointer.value) return pointer.value.x / width.value;
  const { fromNs, toNs } = view.value;
  const share = ((details.value?.answer?.startNs ?? Number.NaN) - fromNs) / (toNs - fromNs);
  return share >= 0 && share <= 1 ? share : 0.5;
}

/** By a key's place, so that they lie together on any layout. Each is given the seconds for which it was held. */
const motions: Record<string, ((seconds: number) => void) | undefined> = {
  KeyW: (seconds) => zoom(2 ** (-5 * seconds), zoomAnchor()),
  KeyS: (seconds) => zoom(2 ** (5 * seconds), zoomAnchor()),
  KeyA: (seconds) => pan(-1.1 * seconds),
  KeyD: (seconds) => pan(1.1 * seconds),
};

async function stepAlong(step: number): Promise<void> {
  const place = selection.value;
  if (place) reveal(await ask("details", { ...place, ordinal: place.ordinal + step }), false);
  else await stepAcross(1);
}

async function stepAcross(step: number): Promise<void> {
  const lanes = [...laneRows.value.values()].flatMap(({ id, track }) => (track.kind === "busy" ? [] : id));
  const lane = lanes[selection.value ? lanes.indexOf(selection.value.lane) + step : 0];
  const { fromNs, toNs } = view.value;
  const { startNs = fromNs, endNs = toNs } = details.value?.answer ?? {};
  const timeNs = (Math.max(startNs, fromNs) + Math.min(endNs, toNs)) / 2;
  if (lane !== undefined) reveal(await ask("nearest", { lane, timeNs }), false);
}

const steps: Record<string, (() => void) | undefined> = {
  ArrowLeft: () => stepAlong(-1),
  ArrowRight: () => stepAlong(1),
  ArrowUp: () => stepAcross(-1),
  ArrowDown: () => stepAcross(1),
};

function clearOneThing(): void {
  if (selection.value || chosenRow.value) select(null);
  else if (range.value) range.value = null;
  else searchText.value = "";
}

const actions: Record<string, (() => void) | undefined> = {
  f() {
    const selected = details.value?.answer;
    if (selected) frame(spanOf(selected), 0.25);
    else if (range.value) frame(range.value);
  },
  m() {
    const { startNs = view.value.fromNs, endNs = view.value.toNs } = details.value?.answer ?? {};
    setRange(startNs, endNs);
  },
  n: () => goToMatch(1),
  N: () => goToMatch(-1),
  0: () => frame(whole),
  1: () => frame(contents.work ?? whole),
  "/": () => document.getElementById("search")?.focus(),
  "?"() {
    isHelpOpen.value = true;
  },
  Escape: clearOneThing,
};

export function listenToKeys(): void {
  const held = new Set<string>();
  let movedMs: number | null = null;
  const move = (nowMs: number) => {
    const seconds = Math.min(Math.max(nowMs - (movedMs ?? nowMs), 0), 100) / 1000;
    for (const code of held) motions[code]?.(seconds);
    movedMs = held.size > 0 ? nowMs : null;
    if (movedMs !== null) requestAnimationFrame(move);
  };
  addEventListener("keyup", ({ code }) => held.delete(code));
  addEventListener("blur", () => held.clear());
  addEventListener("keydown", (event) => {
    const { code, key, target } = event;
    const isTyping = target instanceof HTMLInputElement && target.type === "search";
    if (event.ctrlKey || event.metaKey || event.altKey || isTyping || isHelpOpen.value) return;
    // The divider takes the arrows for itself, and a button takes Enter.
    const isEnter = key === "Enter" && !(target instanceof HTMLButtonElement);
    const action = isEnter
      ? () => goToMatch(event.shiftKey ? -1 : 1)
      : (actions[key] ?? (target instanceof HTMLHRElement ? undefined : steps[key]));
    if (action) {
      event.preventDefault();
      action();
    } else if (motions[code] && !held.has(code)) {
      // A tap too short for a frame still moves.
      motions[code](1 / 30);
      held.add(code);
      if (movedMs === null) move(performance.now());
    }
  });
}
