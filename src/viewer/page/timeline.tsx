import { effect } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { formatBytes, formatCount, formatDuration, formatShare } from "../../text/units.js";
import { neverEnded, type Track } from "../engine/contents.js";
import { Item } from "../engine/picture.js";
import { draw } from "./draw.js";
import { listenToKeys } from "./keys.js";
import { hovered, listenToPointer, pointer } from "./pointer.js";
import {
  arrowsInSight,
  HEAD_HEIGHT,
  height,
  LABEL_WIDTH,
  laneRows,
  lanesInSight,
  mapPicture,
  pictures,
  type Row,
  rowsHeight,
  rowsInSight,
  scrollTop,
  width,
} from "./rows.js";
import { contents } from "./source.js";
import { details, folded, gap, highlighted, lengthOf, range, selection, setFolded, view } from "./state.js";
import { sums } from "./tables.js";
import { inks } from "./theme.js";
import { formatLeastShare, kindNames, labels, WHOLE } from "./wording.js";

/** All that a frame shows. */
const drawn = [
  view,
  range,
  gap,
  width,
  height,
  scrollTop,
  lanesInSight,
  pictures,
  mapPicture,
  arrowsInSight,
  details,
  highlighted,
  inks,
];

function drawOnChange(canvas: HTMLCanvasElement): void {
  let isDue = false;
  let hasPicture = false;
  effect(() => {
    for (const signal of drawn) signal.value;
    if (isDue) return;
    isDue = true;
    requestAnimationFrame(() => {
      isDue = false;
      draw(canvas);
      if (!hasPicture && pictures.value.size > 0) hasPicture = Boolean(performance.mark("first picture"));
    });
  });
}

function keepSelectionInSight(scroller: HTMLElement): void {
  effect(() => {
    const lane = selection.value && laneRows.peek().get(selection.value.lane);
    if (!lane) return;
    // An unfolded process has its room only once the page has been laid out again.
    requestAnimationFrame(() => {
      const lowest = lane.top + lane.height + 8 - (height.peek() - HEAD_HEIGHT);
      scroller.scrollTop = Math.max(lowest, Math.min(scroller.scrollTop, lane.top - 8));
    });
  });
}

/** Of the part of the span in which its process lived, as in the report. */
function BusyShare({ process, lanes: [lane], isPartial }: Track & { process: number }) {
  const { request, answer } = sums.value ?? {};
  const busy = answer?.busy.find((one) => one.lane === lane);
  if (!request || !busy) return null;
  const life = contents.processes[process];
  const livedNs = Math.min(request.toNs, life.toNs) - Math.max(request.fromNs, life.fromNs);
  if (livedNs <= 0) return null;
  const share = Math.min(1, busy.ns / livedNs);
  return <span class="figure">{isPartial ? formatLeastShare(share) : formatShare(share)} busy</span>;
}

function Label({ row: { process, track, top, height } }: { row: Row }) {
  const style = { top: `${HEAD_HEIGHT + top}px`, height: `${height}px` };
  const { title, subtitle } = track ?? contents.processes[process];
  const isFolded = folded.value.includes(process);
  if (!track) {
    const busy = contents.processes[process].tracks.find(({ kind }) => kind === "busy");
    return (
      <button
        type="button"
        class="label process"
        style={style}
        title={`${title}, ${subtitle}`}
        aria-expanded={!isFolded}
        onClick={() => setFolded(process, !isFolded)}
      >
        {isFolded && busy && <BusyShare {...busy} process={process} />}
        <b>{contents.processes.length > 1 ? subtitle : title}</b>{" "}
        <small>{contents.processes.length > 1 ? title : subtitle}</small>
      </button>
    );
  }
  return (
    <div class={`label ${track.kind}`} style={style} title={`${title} ${subtitle}`}>
      <span>{title}</span> {track.kind === "busy" && <BusyShare {...track} process={process} />}{" "}
      <small>{subtitle}</small>
    </div>
  );
}

const Labels = () => rowsInSight.value.map((row) => <Label key={row.top} row={row} />);

function tipLines(item: Float64Array): [title: string, ...lines: string[]] {
  const [count, style, spanNs] = [item[Item.count], item[Item.style], item[Item.endNs] - item[Item.startNs]];
  const { kind, remark, flag } = contents.styles[style];
  if (kind === "allocated") return [`${count > 1 ? "up to " : ""}${formatBytes(item[Item.weight])} allocated`];
  if (kind === "busy")
    return [`Busy for ${formatDuration(item[Item.busyNs])}${count > 1 ? ` of ${formatDuration(spanNs)}` : ""}`];
  if (count > 1) return [`${formatCount(count)} events in ${formatDuration(spanNs)}`, `such as ${labels[style]}`];
  const length = spanNs > 0 ? `, ${neverEnded(flag) ? "at least " : ""}${formatDuration(spanNs)}` : "";
  return [labels[style], kindNames[kind] + length, remark];
}

function Tip() {
  const [hit, at] = [hovered.value, pointer.value];
  if (!hit || !at) return null;
  const [title, ...lines] = tipLines(hit.item);
  const side =
    at.x > width.value - 320 ? { right: `${width.value - at.x + 24}px` } : { left: `${LABEL_WIDTH + at.x + 14}px` };
  return (
    <div class="tip" style={{ ...side, top: `${at.y + 16}px` }}>
      <b>{title}</b>
      {lines.filter(Boolean).map((line) => (
        <div key={line}>{line}</div>
      ))}
    </div>
  );
}

const ViewLength = () => <span>{formatDuration(lengthOf(view.value))} in view</span>;

export function Timeline() {
  const scroller = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const [outer, inner] = [scroller.current, canvas.current];
    if (!outer || !inner) return;
    new ResizeObserver(() => {
      width.value = Math.max(2, outer.clientWidth - LABEL_WIDTH);
      height.value = outer.clientHeight;
    }).observe(outer);
    outer.addEventListener("scroll", () => {
      scrollTop.value = outer.scrollTop;
    });
    listenToPointer(inner, outer);
    listenToKeys();
    drawOnChange(inner);
    keepSelectionInSight(outer);
  }, []);
  return (
    <section class="timeline" aria-label="Timeline">
      <div
        class="scroller"
        ref={scroller}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes the arrow keys
        tabIndex={0}
        role="application"
        aria-label="Tracks. The arrow keys select events, and W, A, S and D move the view."
      >
        <div class="rows" style={{ height: `${HEAD_HEIGHT + rowsHeight.value}px` }}>
          <div class="corner" style={{ width: `${LABEL_WIDTH}px`, height: `${HEAD_HEIGHT + 1}px` }}>
            <span>{WHOLE}</span>
            <ViewLength />
          </div>
          <canvas ref={canvas} style={{ width: `${width.value}px`, height: `${height.value}px` }} />
          <div class="labels" style={{ width: `${LABEL_WIDTH}px` }}>
            <Labels />
          </div>
        </div>
      </div>
      <Tip />
    </section>
  );
}
