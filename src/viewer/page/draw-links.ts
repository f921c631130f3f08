// What lies over the slices: arrows, and the selection with its stages.
import type { Details } from "../engine/details.js";
import type { Arrow } from "../engine/links.js";
import type { Placed } from "../engine/open-index.js";
import type { Canvas } from "./draw-lanes.js";
import { arrowsInSight, laneRows } from "./rows.js";
import { details } from "./state.js";
import { inks } from "./theme.js";

/** A path with points far off the canvas is slow to stroke, and more so when dashed. */
const nearCanvas = ({ xOf, width }: Canvas, timeNs: number) => Math.min(Math.max(xOf(timeNs), -width), 2 * width);

/** An enqueue's arrow is solid and comes down from the call; a wait list's is dashed and leaves a command's end. */
function drawArrow(canvas: Canvas, { kind, from, to }: Arrow): void {
  const { context } = canvas;
  const [source, target] = [laneRows.value.get(from.lane), laneRows.value.get(to.lane)];
  if (!source || !target) return;
  const isWait = kind === "wait";
  const x1 = nearCanvas(canvas, to.startNs);
  const x0 = nearCanvas(
    canvas,
    isWait ? from.endNs : Math.min((from.startNs + from.endNs) / 2, (from.startNs + to.startNs) / 2),
  );
  // Within one lane it dips below the slices, so as not to strike out their names.
  const isDip = source === target;
  const y0 = source.top + (isWait && !isDip ? source.height / 2 : source.height);
  const y1 = target.top + (isDip ? target.height : isWait ? target.height / 2 : 0);
  const [bendX, bendY] = isWait ? [Math.max(14, (x1 - x0) / 2), 0] : [0, (y1 - y0) * 0.55];
  const bends = isDip ? [x0 - 5, y0 + 10, x1, y1 + 12] : [x0 + bendX, y0 + bendY, x1 - bendX, y1 - bendY];
  context.setLineDash(isWait ? [4, 2] : []);
  context.stroke(new Path2D(`M${x0} ${y0}C${bends} ${x1} ${y1}`));
  context.setLineDash([]);
  context.fill(new Path2D(`M${x1} ${y1}${isDip ? "l-3 5h6z" : isWait ? "l-6-3.5v7z" : "l-3-5h6z"}`));
}

function arrowsOf(selected: Details): Arrow[] {
  return selected.links.flatMap(({ relation, slice }): Arrow[] => {
    if (relation === "Command") return [];
    const kind = relation === "Enqueued" || relation === "Enqueued by" ? "enqueue" : "wait";
    const isCause = relation === "Enqueued by" || relation === "Waits for";
    return [isCause ? { kind, from: slice, to: selected } : { kind, from: selected, to: slice }];
  });
}

function outline(canvas: Canvas, slice: Placed): void {
  const lane = laneRows.value.get(slice.lane);
  if (!lane) return;
  const [left, right] = [Math.floor(nearCanvas(canvas, slice.startNs)), Math.floor(nearCanvas(canvas, slice.endNs))];
  const room = lane.track.kind === "untimed" ? 9 : 0;
  canvas.context.strokeRect(left - room, lane.top, Math.max(2, right - left - 1) + 2 * room, lane.height);
}

/** A line under the lane from QUEUED to START, with a tick at QUEUED and one at SUBMIT. */
function drawWhisker(canvas: Canvas, { lane, queuedNs, submitNs, startNs }: Details): void {
  const row = laneRows.value.get(lane);
  if (!row) return;
  for (const timeNs of [queuedNs, submitNs]) {
    if (timeNs === null) continue;
    const x = Math.floor(nearCanvas(canvas, timeNs));
    canvas.context.fillRect(x, row.top + row.height, nearCanvas(canvas, startNs) - x, 1);
    canvas.context.fillRect(x, row.top + row.height - 4, 1, 7);
  }
}

export function drawLinks(canvas: Canvas): void {
  const { context, span } = canvas;
  const selected = details.value?.answer;
  context.strokeStyle = context.fillStyle = inks.value.text;
  context.lineWidth = 1;
  for (const arrow of arrowsInSight.value?.answer ?? []) {
    // An enqueue that is out of sight would only add a line across the view.
    if (arrow.kind === "enqueue" && arrow.from.endNs < span.fromNs) continue;
    if (canvas.xOf(arrow.to.endNs) - canvas.xOf(arrow.to.startNs) < 5) continue;
    context.globalAlpha = (arrow.kind === "wait" ? 0.6 : 0.3) * (selected ? 0.6 : 1);
    drawArrow(canvas, arrow);
  }
  context.globalAlpha = 1;
  if (!selected) return;
  context.lineWidth = 1.5;
  for (const arrow of arrowsOf(selected)) drawArrow(canvas, arrow);
  for (const { slice } of selected.links) outline(canvas, slice);
  drawWhisker(canvas, selected);
  context.lineWidth = 2.5;
  outline(canvas, selected);
}
