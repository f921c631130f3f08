import { effect, signal } from "@preact/signals";
import { render } from "preact";
import { DetailsPane } from "./details.js";
import { keepViewInAddress } from "./link.js";
import { OverviewPane } from "./overview.js";
import { Losses } from "./report.js";
import { HEAD_HEIGHT, height, rowsHeight } from "./rows.js";
import { contents, failure, root } from "./source.js";
import { TablePane } from "./tables.js";
import { inks } from "./theme.js";
import { Timeline } from "./timeline.js";
import { Toolbar } from "./toolbar.js";

/** The timeline's height once the user has chosen one. Until then it fits its rows. */
const chosenHeight = signal<number | null>(null);

function Divider() {
  const resizeBy = (pixels: number) => {
    chosenHeight.value = Math.min(Math.max((chosenHeight.value ?? height.value) + pixels, 100), innerHeight - 100);
  };
  return (
    <hr
      class="divider"
      aria-label="Height of the timeline"
      aria-valuenow={height.value}
      tabIndex={0}
      onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
      onPointerMove={(event) => event.currentTarget.hasPointerCapture(event.pointerId) && resizeBy(event.movementY)}
      onKeyDown={({ key }) => (key === "ArrowUp" || key === "ArrowDown") && resizeBy(key === "ArrowUp" ? -40 : 40)}
    />
  );
}

const Failure = () =>
  failure.value && (
    <p class="losses" role="alert">
      {failure.value}
    </p>
  );

function Viewer() {
  const fitted = `clamp(38vh, ${HEAD_HEIGHT + rowsHeight.value + 16}px, 58vh)`;
  return (
    <main style={{ "--timeline-height": chosenHeight.value ? `${chosenHeight.value}px` : fitted }}>
      <Toolbar />
      <Failure />
      <Losses />
      <Timeline />
      <Divider />
      <div class="panes">
        <OverviewPane />
        <TablePane />
        <DetailsPane />
      </div>
    </main>
  );
}

document.title = `${contents.processes[0]?.title ?? "No calls"} · queuescope`;
effect(() => void inks.value);
keepViewInAddress();
render(<Viewer />, root);
