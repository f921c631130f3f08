// The mouse and the wheel on the timeline.
import { computed, signal } from "@preact/signals";
import { Item } from "../engine/picture.js";
import { firstItemAfter } from "./draw-lanes.js";
import { HEAD_HEIGHT, lanesInSight, MAP_HEIGHT, pictures, scrollTop, width } from "./rows.js";
import { frame, lengthOf, moveView, pan, range, select, setRange, view, whole, zoom } from "./state.js";

/** How far a pointer may miss a narrow slice, and how far it may move in a click. */
const SLACK = 4;

/** On the canvas. Null while it is elsewhere, or dragging. */
export const pointer = signal<{ x: number; y: number } | null>(null);

export const timeAt = (x: number, span = view.value) => span.fromNs + (x / width.value) * lengthOf(span);

function itemAt(x: number, y: number) {
  const rowY = y - HEAD_HEIGHT + scrollTop.value;
  const lane = lanesInSight.value.find(({ top, height }) => y > HEAD_HEIGHT && rowY >= top && rowY <= top + height);
  const items = lane && pictures.value.get(lane.id);
  if (!lane || !items) return null;
  const timeNs = timeAt(x);
  const distanceNs = (at: number) => Math.max(items[at + Item.startNs] - timeNs, timeNs - items[at + Item.endNs], 0);
  const next = firstItemAfter(items, timeNs);
  const slackNs = timeAt(x + (lane.track.kind === "untimed" ? 2 * SLACK : SLACK)) - timeNs;
  const [at] = [next, next - Item.size]
    .filter((one) => distanceNs(one) <= slackNs)
    .sort((a, b) => distanceNs(a) - distanceNs(b));
  return at === undefined ? null : { lane, item: items.subarray(at, at + Item.size) };
}

export const hovered = computed(() => pointer.value && itemAt(pointer.value.x, pointer.value.y));

/** What a drag from this point does with the pointer's later positions. */
function dragFrom({ offsetX, offsetY, shiftKey }: PointerEvent, scroller: HTMLElement): (x: number, y: number) => void {
  const [startNs, { fromNs }, lengthNs, scrolled] = [
    timeAt(offsetX),
    view.value,
    lengthOf(view.value),
    scroller.scrollTop,
  ];
  if (offsetY < MAP_HEIGHT) {
    const grabbedNs = timeAt(offsetX, whole);
    const isOnView =
      lengthNs < lengthOf(whole) * 0.9 &&
      Math.abs(grabbedNs - fromNs - lengthNs / 2) < lengthNs / 2 + timeAt(SLACK, whole) - whole.fromNs;
    if (isOnView) return (x) => moveView(fromNs + timeAt(x, whole) - grabbedNs, lengthNs);
    return (x) => moveView(Math.min(grabbedNs, timeAt(x, whole)), Math.abs(timeAt(x, whole) - grabbedNs));
  }
  if (offsetY < HEAD_HEIGHT || shiftKey) return (x) => setRange(startNs, timeAt(x));
  return (x, y) => {
    moveView(fromNs - ((x - offsetX) / width.value) * lengthNs, lengthNs);
    scroller.scrollTop = scrolled - (y - offsetY);
  };
}

const isInRange = (x: number): boolean =>
  range.value !== null && timeAt(x) >= range.value.fromNs && timeAt(x) <= range.value.toNs;

function click(x: number, y: number): void {
  if (y < MAP_HEIGHT) moveView(timeAt(x, whole) - lengthOf(view.value) / 2, lengthOf(view.value));
  else if (y < HEAD_HEIGHT) range.value = isInRange(x) ? range.value : null;
  else {
    const hit = itemAt(x, y);
    select(hit && { lane: hit.lane.id, ordinal: hit.item[Item.ordinal] });
  }
}

export function listenToPointer(canvas: HTMLCanvasElement, scroller: HTMLElement): void {
  let press: { x: number; y: number; drag: (x: number, y: number) => void; hasMoved: boolean } | null = null;
  canvas.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    press = { x: event.offsetX, y: event.offsetY, drag: dragFrom(event, scroller), hasMoved: false };
  });
  canvas.addEventListener("pointermove", ({ offsetX: x, offsetY: y }) => {
    if (press) press.hasMoved ||= Math.hypot(x - press.x, y - press.y) > SLACK;
    if (press?.hasMoved) press.drag(x, y);
    pointer.value = press?.hasMoved ? null : { x, y };
  });
  canvas.addEventListener("pointerup", () => {
    if (press && !press.hasMoved) click(press.x, press.y);
  });
  canvas.addEventListener("lostpointercapture", () => {
    press = null;
  });
  canvas.addEventListener("pointerleave", () => {
    pointer.value = null;
  });
  canvas.addEventListener("dblclick", ({ offsetX, offsetY }) => {
    const hit = itemAt(offsetX, offsetY);
    if (hit) frame({ fromNs: hit.item[Item.startNs], toNs: hit.item[Item.endNs] }, 0.25);
    else if (range.value && isInRange(offsetX)) frame(range.value);
  });
  const onWheel = (event: WheelEvent) => {
    event.preventDefault();
    const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30;
    const [across, down] = [event.deltaX * pixels, event.deltaY * pixels];
    if (event.shiftKey || Math.abs(across) > Math.abs(down)) pan((across || down) / width.value);
    // A pinch on a touchpad comes as small turns with Ctrl held.
    else zoom(2 ** (Math.max(-200, Math.min(200, down * (event.ctrlKey ? 4 : 1))) / 250), event.offsetX / width.value);
  };
  canvas.addEventListener("wheel", onWheel, { passive: false });
}
