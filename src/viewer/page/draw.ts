// One frame of the timeline.

import { computed } from "@preact/signals";
import { formatDuration } from "../../text/units.js";
import type { ViewWindow } from "../engine/open-index.js";
import { Item, splitPicture } from "../engine/picture.js";
import {
  addBusyShares,
  type Canvas,
  drawColumns,
  drawLane,
  FONT,
  firstItemAfter,
  hatch,
  scaled,
} from "./draw-lanes.js";
import { drawLinks } from "./draw-links.js";
import {
  gapLaneOf,
  HEAD_HEIGHT,
  height,
  lanesInSight,
  MAP_HEIGHT,
  mapPicture,
  mapsDevices,
  pictures,
  rowsInSight,
  scrollTop,
  width,
} from "./rows.js";
import { gap, lengthOf, range, view, whole } from "./state.js";
import { inks } from "./theme.js";
import { formatMoment } from "./wording.js";

const TICK_ROOM = 125;

function ticksOf({ span, width }: Canvas): { stepNs: number; ticksNs: number[] } {
  const leastNs = Math.max(1, (lengthOf(span) / width) * TICK_ROOM);
  const power = 10 ** Math.floor(Math.log10(leastNs));
  const stepNs = ([1, 2, 5].find((times) => times * power >= leastNs) ?? 10) * power;
  const first = Math.max(0, Math.ceil(span.fromNs / stepNs));
  const count = Math.floor(span.toNs / stepNs) - first + 1;
  return { stepNs, ticksNs: Array.from({ length: count }, (_, tick) => (first + tick) * stepNs) };
}

function drawRows(canvas: Canvas): void {
  const { context, span, xOf } = canvas;
  for (const { track, top, height, process } of rowsInSight.value) {
    context.fillStyle = inks.value.panel;
    if (!track) context.fillRect(0, top, canvas.width, height);
    context.fillStyle = !track || track.kind === "busy" ? inks.value.line : inks.value.grid;
    context.fillRect(0, top, canvas.width, 1);
    const gaps = pictures.value.get(gapLaneOf(process) ?? -1);
    if (!gaps) continue;
    context.fillStyle = hatch(context, inks.value.line);
    for (let at = firstItemAfter(gaps, span.fromNs); gaps[at + Item.startNs] < span.toNs; at += Item.size) {
      const left = Math.max(0, xOf(gaps[at + Item.startNs]));
      context.fillRect(left, top, Math.min(canvas.width, xOf(gaps[at + Item.endNs])) - left, height);
    }
  }
  context.fillStyle = inks.value.faint;
  context.font = `11.5px ${FONT}`;
  for (const { track, top, height } of rowsInSight.value) {
    if (track?.remark) context.fillText(track.remark, 8, top + height / 2);
  }
  for (const lane of lanesInSight.value) {
    const items = pictures.value.get(lane.id);
    if (items) drawLane(canvas, lane, items);
  }
}

const mapShares = computed(() => {
  const shares = new Float32Array(width.value);
  const lanes = mapPicture.value ? splitPicture(mapPicture.value.answer) : [];
  const scale = {
    width: width.value,
    span: whole,
    xOf: (ns: number) => ((ns - whole.fromNs) / lengthOf(whole)) * width.value,
  };
  for (const items of lanes) addBusyShares(scale, items, shares);
  return shares.map((share) => share / lanes.length);
});

function drawMap(canvas: Canvas): void {
  const { context, xOf } = canvas;
  drawColumns(canvas, mapShares.value, 4, MAP_HEIGHT - 5, mapsDevices ? inks.value.busy : inks.value.line);
  const left = Math.floor(xOf(view.value.fromNs));
  const right = Math.max(left + 2, Math.floor(xOf(view.value.toNs)));
  context.globalAlpha = 0.45;
  context.fillStyle = inks.value.panel;
  context.fillRect(0, 0, left, MAP_HEIGHT);
  context.fillRect(right, 0, canvas.width, MAP_HEIGHT);
  context.globalAlpha = 1;
  context.strokeStyle = inks.value.accent;
  context.lineWidth = 1;
  if (right - left < canvas.width - 1) context.strokeRect(left + 0.5, 1.5, right - left - 1, MAP_HEIGHT - 3);
}

function drawSpan({ context, xOf, width }: Canvas, span: ViewWindow | null, colour: string, words = ""): void {
  if (!span) return;
  const [left, right] = [span.fromNs, span.toNs].map((ns) => Math.round(Math.min(Math.max(xOf(ns), -2), width + 2)));
  if (right < 0 || left > width) return;
  context.fillStyle = colour;
  context.globalAlpha = 0.1;
  context.fillRect(left, MAP_HEIGHT, right - left, height.value);
  context.globalAlpha = 1;
  for (const x of [left, right]) context.fillRect(x, MAP_HEIGHT, 1, height.value);
  const text = words + formatDuration(lengthOf(span));
  const room = context.measureText(text).width + 12;
  const x = Math.min(Math.max(0, (left + right - room) / 2), width - room);
  context.fillRect(left, HEAD_HEIGHT - 3, right - left, 2);
  context.fillRect(x, MAP_HEIGHT + 2, room, 18);
  context.fillStyle = inks.value.paper;
  context.fillText(text, x + 6, MAP_HEIGHT + 11.5);
}

export function draw(element: HTMLCanvasElement): void {
  const [pixelsWide, pixelsHigh] = [width.value, height.value].map((length) => Math.round(length * devicePixelRatio));
  if (element.width !== pixelsWide || element.height !== pixelsHigh)
    [element.width, element.height] = [pixelsWide, pixelsHigh];
  const context = element.getContext("2d", { alpha: false }) as CanvasRenderingContext2D;
  const canvas = scaled(context, width.value, view.value);
  const { stepNs, ticksNs } = ticksOf(canvas);
  context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  context.textBaseline = "middle";
  context.fillStyle = inks.value.paper;
  context.fillRect(0, 0, width.value, height.value);
  context.fillStyle = inks.value.grid;
  for (const ns of ticksNs) context.fillRect(Math.floor(canvas.xOf(ns)), 0, 1, height.value);

  context.save();
  context.translate(0, HEAD_HEIGHT - Math.round(scrollTop.value));
  drawRows(canvas);
  drawLinks(canvas);
  context.restore();

  context.fillStyle = inks.value.paper;
  context.fillRect(0, 0, width.value, HEAD_HEIGHT);
  drawMap(scaled(context, width.value, whole));
  context.fillStyle = inks.value.line;
  for (const y of [MAP_HEIGHT, HEAD_HEIGHT]) context.fillRect(0, y, width.value, 1);
  for (const ns of ticksNs) context.fillRect(Math.floor(canvas.xOf(ns)), MAP_HEIGHT, 1, HEAD_HEIGHT - MAP_HEIGHT);
  context.font = `11px ${FONT}`;
  context.fillStyle = inks.value.faint;
  for (const ns of ticksNs)
    context.fillText(formatMoment(ns, stepNs, view.value.toNs), canvas.xOf(ns) + 5, MAP_HEIGHT + 12);
  drawSpan(canvas, range.value, inks.value.accent);
  drawSpan(canvas, gap.value, inks.value.danger, "idle for ");
}
