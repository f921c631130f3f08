// Draws the items of one lane, as slices, signs or an area.

import { countAtMost } from "../../math/rows.js";
import { formatCount, formatDuration } from "../../text/units.js";
import { neverEnded } from "../engine/contents.js";
import type { ViewWindow } from "../engine/open-index.js";
import { Item } from "../engine/picture.js";
import type { LaneRow } from "./rows.js";
import { contents } from "./source.js";
import { highlighted } from "./state.js";
import { fills, inks, LABEL_INK } from "./theme.js";
import { flagSigns, labels } from "./wording.js";

export const FONT = 'system-ui, "Segoe UI", "DejaVu Sans Condensed", sans-serif';
const NARROWEST_LABEL = 26;
const CROWDED = 40;
const DIMMED = 0.24;

export interface Canvas {
  context: CanvasRenderingContext2D;
  width: number;
  span: ViewWindow;
  xOf(timeNs: number): number;
}

export function scaled(context: CanvasRenderingContext2D, width: number, span: ViewWindow): Canvas {
  const pixelsPerNs = width / (span.toNs - span.fromNs);
  return { context, width, span, xOf: (timeNs) => (timeNs - span.fromNs) * pixelsPerNs };
}

/** The offset of the first item that ends after a time. */
export const firstItemAfter = (items: Float64Array, timeNs: number) =>
  countAtMost(items.length / Item.size, (item) => items[item * Item.size + Item.endNs], timeNs) * Item.size;

const hatches = new Map<string, CanvasPattern>();

export function hatch(context: CanvasRenderingContext2D, colour: string): CanvasPattern {
  const known = hatches.get(colour);
  if (known) return known;
  const tile = new OffscreenCanvas(6, 6);
  const pen = tile.getContext("2d") as OffscreenCanvasRenderingContext2D;
  pen.strokeStyle = colour;
  pen.stroke(new Path2D("M-1 1l2-2M0 6l6-6M5 7l2-2"));
  hatches.set(colour, context.createPattern(tile, "repeat") as CanvasPattern);
  return hatch(context, colour);
}

/** By style. A hatched slice is not plain measured work. */
const isHatched = contents.styles.map(
  ({ kind, flag }) => flag === "doubtful" || neverEnded(flag) || ["polling", "latency", "queued", "gap"].includes(kind),
);

/** The part of a function's name that says least, and so goes first. */
const apiPrefix = /^(clEnqueue|zeCommandListAppend|zeCommand|cl|ze)(?=[A-Z])/;
const labelWidths = new Map<string, number>();

function drawLabel(context: CanvasRenderingContext2D, text: string, extra: string, x: number, y: number, room: number) {
  const key = context.font + text;
  const needed = labelWidths.get(key) ?? context.measureText(text).width;
  labelWidths.set(key, needed);
  if (needed > room && apiPrefix.test(text)) {
    drawLabel(context, text.replace(apiPrefix, ""), "", x, y, room);
    return;
  }
  if (needed > room) {
    const kept = Math.floor(((room - 10) / needed) * text.length);
    if (kept > 1) context.fillText(`${text.slice(0, kept)}…`, x, y, room);
    return;
  }
  context.fillText(text, x, y);
  if (room - needed < 64) return;
  context.globalAlpha *= 0.68;
  context.fillText(extra, x + needed + 7, y);
}

function drawSign({ context }: Canvas, style: number, x: number, { top, height }: LaneRow, room: number) {
  const { flag } = contents.styles[style];
  const middle = top + height / 2;
  context.fillStyle = fills.value[style];
  context.fill(new Path2D(`M${x} ${middle - 8}l8 8l-8 8l-8-8z`));
  context.fillStyle = LABEL_INK;
  context.textAlign = "center";
  if (flag) context.fillText(flagSigns[flag], x, middle + 0.5);
  context.textAlign = "left";
  context.fillStyle = inks.value.text;
  const name = contents.names[contents.styles[style].name].label;
  if (room > NARROWEST_LABEL + 22) drawLabel(context, name, flag ?? "", x + 11, middle + 0.5, room - 22);
}

export function drawSlices(canvas: Canvas, lane: LaneRow, items: Float64Array): void {
  const { context, width, span, xOf } = canvas;
  const { top, height } = lane;
  const [colours, stressed] = [fills.value, highlighted.value];
  const isStage = lane.track.kind === "stages";
  context.font = `${isStage ? 10 : 11.5}px ${FONT}`;

  // Neighbours that look alike become one rectangle.
  const run = { left: 0, right: -9, colour: "", alpha: 0 };
  const endRun = () => {
    context.globalAlpha = run.alpha;
    context.fillStyle = run.colour;
    context.fillRect(run.left, top, run.right - run.left, height);
  };
  const wide: number[] = [];
  let [signRight, tickLeft] = [-CROWDED, -2 * CROWDED];
  for (let at = firstItemAfter(items, span.fromNs - 1); items[at + Item.startNs] <= span.toNs; at += Item.size) {
    const [startNs, endNs, style] = [items[at + Item.startNs], items[at + Item.endNs], items[at + Item.style]];
    const left = Math.max(-2, Math.floor(xOf(startNs)));
    const right = Math.max(left + 1, Math.min(width + 2, Math.floor(xOf(endNs))));
    const isDimmed = stressed !== null && !stressed[style];
    if (lane.track.kind === "untimed" || contents.styles[style].kind === "mark") {
      context.globalAlpha = isDimmed ? DIMMED : 1;
      const nextNs = items[at + Item.size + Item.startNs];
      const room = nextNs === undefined ? width : xOf(nextNs) - left;
      const { flag } = contents.styles[style];
      // Under --sample most launches are untimed, and a wall of signs would hide the ones that matter.
      const isCrowded = left < signRight || (flag === "untimed" && (room < CROWDED || left - tickLeft < CROWDED));
      if (isCrowded && flag !== "failed") {
        context.fillStyle = inks.value.faint;
        if (left >= signRight) context.fillRect(left, top + height / 2 - 3, 1, 6);
        tickLeft = left;
      } else {
        drawSign(canvas, style, left, lane, room);
        signRight = left + 8;
      }
      continue;
    }
    const share = items[at + Item.count] > 1 ? items[at + Item.busyNs] / (endNs - startNs || 1) : 1;
    const alpha = isDimmed ? DIMMED : share > 0.6 || contents.styles[style].flag ? 1 : 0.6;
    const isWide = right - left > 3;
    if (isWide) wide.push(at);
    if (isWide || left > run.right || colours[style] !== run.colour || alpha !== run.alpha) {
      endRun();
      run.left = left;
      run.colour = colours[style];
      run.alpha = alpha;
    }
    run.right = isWide ? right - 1 : right;
  }
  endRun();

  for (const at of wide) {
    const [startNs, endNs, style] = [items[at + Item.startNs], items[at + Item.endNs], items[at + Item.style]];
    const left = Math.max(0, Math.floor(xOf(startNs)));
    const room = Math.min(width, Math.floor(xOf(endNs)) - 1) - left;
    const isDimmed = stressed !== null && !stressed[style];
    context.globalAlpha = isDimmed ? 0.45 : 1;
    if (isHatched[style]) {
      context.fillStyle = hatch(context, "#ffffff90");
      context.fillRect(left, top, room, height);
    }
    if (room < NARROWEST_LABEL) continue;
    context.fillStyle = isDimmed ? inks.value.text : LABEL_INK;
    const [y, count] = [top + height / 2 + 0.5, items[at + Item.count]];
    if (count > 1) {
      if (room > 80) context.fillText(`${formatCount(count)} overlapping`, left + 4, y, room - 8);
    } else {
      const extra = isStage ? contents.styles[style].kind : formatDuration(endNs - startNs);
      drawLabel(context, labels[style], extra, left + 4, y, room - 7);
    }
  }
  context.globalAlpha = 1;
}

/** Adds to each column of pixels the share of it in which the items were busy. */
export function addBusyShares(
  { width, span, xOf }: Omit<Canvas, "context">,
  items: Float64Array,
  shares: Float32Array,
): void {
  for (let at = firstItemAfter(items, span.fromNs); items[at + Item.startNs] < span.toNs; at += Item.size) {
    const [left, right] = [xOf(items[at + Item.startNs]), xOf(items[at + Item.endNs])];
    const density = items[at + Item.busyNs] / (items[at + Item.endNs] - items[at + Item.startNs] || 1);
    for (let x = Math.max(0, Math.floor(left)); x < Math.min(width, right); x++) {
      shares[x] += (Math.min(x + 1, right) - Math.max(x, left)) * density;
    }
  }
}

/** Sets each column to the greatest value in it, as a share of `peak`. */
export function setLevels({ width, span, xOf }: Canvas, items: Float64Array, peak: number, shares: Float32Array): void {
  for (let at = firstItemAfter(items, span.fromNs); items[at + Item.startNs] < span.toNs; at += Item.size) {
    const right = Math.min(width, xOf(items[at + Item.endNs]));
    for (let x = Math.max(0, Math.floor(xOf(items[at + Item.startNs]))); x <= right; x++) {
      shares[x] = Math.max(shares[x], items[at + Item.weight] / peak);
    }
  }
}

/** Any share above zero gets a pixel, so that a little cannot pass for nothing. */
export function drawColumns(
  { context }: Canvas,
  shares: Float32Array,
  top: number,
  height: number,
  colour: string,
): void {
  context.fillStyle = colour;
  const heightAt = (x: number) => (shares[x] > 0 ? Math.max(1, Math.round(Math.min(1, shares[x]) * height)) : 0);
  for (let left = 0, right = 1; left < shares.length; left = right++) {
    const column = heightAt(left);
    while (right < shares.length && heightAt(right) === column) right++;
    if (column > 0) context.fillRect(left, top + height - column, right - left, column);
  }
}

export function drawLane(canvas: Canvas, lane: LaneRow, items: Float64Array): void {
  const { kind, peak } = lane.track;
  if (kind !== "busy" && kind !== "memory") {
    drawSlices(canvas, lane, items);
    return;
  }
  const shares = new Float32Array(canvas.width);
  if (kind === "busy") addBusyShares(canvas, items, shares);
  else setLevels(canvas, items, peak || 1, shares);
  drawColumns(canvas, shares, lane.top, lane.height, inks.value[kind]);
}
