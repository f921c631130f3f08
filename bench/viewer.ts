// Opens long traces in Chromium. `viewer` has ten million events, and `viewer-large` a hundred million.
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Browser, Page } from "playwright-core";
import { sum } from "../src/math/arithmetic.js";
import { quantile } from "../src/math/rows.js";
import { firstPicture, launchChromium, startViewer } from "../test/support/browser.js";
import { type BenchOptions, benchProgram, captured, outputOf, target } from "./measure.js";
import { many } from "./reading.js";

/** With its command, a launch is then 50 events. */
const CALLS_A_LAUNCH = 49;
const VIEWPORT = { width: 1440, height: 900 };

/** From the whole run down to single calls and back, panning at each scale. */
const tour: [key: string, ms: number][] = [
  ...Array.from({ length: 5 }, (): [string, number][] => [
    ["w", 700],
    ["d", 400],
    ["a", 300],
  ]).flat(),
  ["s", 3500],
];

/** Notes when each frame began, and keeps Chromium making them. It is text, as it runs in the page. */
const frameCounter = `window.frameStarts = [];
  requestAnimationFrame(function note(ms) { frameStarts.push(ms); requestAnimationFrame(note); })`;

async function moveAbout(page: Page) {
  await page.mouse.move(VIEWPORT.width * 0.6, 120);
  const tools = await page.context().newCDPSession(page);
  await tools.send("Performance.enable", { timeDomain: "threadTicks" });
  await page.evaluate(frameCounter);
  for (const [key, ms] of tour) await page.keyboard.press(key, { delay: ms });
  const starts: number[] = await page.evaluate("frameStarts");
  const { metrics } = await tools.send("Performance.getMetrics");
  const workMs = ((metrics.find(({ name }) => name === "TaskDuration")?.value ?? Number.NaN) * 1000) / starts.length;
  const fetchMs = (query: string) =>
    page.evaluate(
      (name) =>
        performance.getEntriesByType("resource").flatMap((entry) => (entry.name.includes(name) ? entry.duration : [])),
      `/${query}?`,
    );
  await page.waitForTimeout(500);
  return {
    workMs,
    framesMs: starts.slice(1).map((ms, frame) => ms - starts[frame]),
    picturesMs: await fetchMs("picture"),
    tablesMs: await fetchMs("tables"),
  };
}

async function secondsToOpen(browser: Browser, trace: string): Promise<number> {
  const page = await browser.newPage({ viewport: VIEWPORT });
  const startedMs = performance.now();
  const viewer = await startViewer([trace]);
  try {
    await page.goto(viewer.url);
    await firstPicture(page);
    return (performance.now() - startedMs) / 1000;
  } finally {
    await page.close();
    await viewer.stop();
  }
}

/** With its children, as a large trace is read in a second process. */
function peakMegabytesOf(pid: number): number {
  const kilobytes = Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1]);
  const children = readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8").match(/\d+/g) ?? [];
  return (kilobytes * 1024) / 1e6 + sum(children.map(Number), peakMegabytesOf);
}

const mostlyCalls = (launches: number): [title: string, program: string[]] => [
  `${(launches * (CALLS_A_LAUNCH + 1)) / 1e6} million events, ${launches / 1e6} million of them commands`,
  [benchProgram("viewer"), String(launches), String(CALLS_A_LAUNCH)],
];

async function measure(title: string, program: string[], rounds: number) {
  const folder = mkdtempSync(join(tmpdir(), "queuescope-bench-"));
  const browser = await launchChromium();
  try {
    outputOf(captured(program), folder);
    const openings: number[] = [];
    while (openings.length < rounds - 1) openings.push(await secondsToOpen(browser, join(folder, "trace")));
    const page = await browser.newPage({ viewport: VIEWPORT });
    await page.addInitScript("performance.setResourceTimingBufferSize(1e5)");
    let progressReports = 0;
    page.on("response", (response) => {
      if (response.url().includes("/progress?")) progressReports++;
    });
    const startedMs = performance.now();
    const viewer = await startViewer([join(folder, "trace")]);
    try {
      await page.goto(viewer.url);
      await firstPicture(page);
      openings.push((performance.now() - startedMs) / 1000);
      const [least, openSeconds, most] = [0, 0.5, 1].map((share) => quantile(openings, Number, share));
      const { workMs, framesMs, picturesMs, tablesMs } = await moveAbout(page);
      const peakMegabytes = peakMegabytesOf(viewer.pid);
      const spread = (ms: number[]) =>
        `${[quantile(ms, Number, 0.5), quantile(ms, Number, 0.95), Math.max(...ms)].map((one) => one.toFixed(1)).join(", ")} ms of ${ms.length}`;
      console.log(`\nThe viewer on ${title}`);
      console.log(
        `  first picture after ${openSeconds.toFixed(2)} s (${least.toFixed(2)} to ${most.toFixed(2)}) and ${progressReports} reports of progress`,
      );
      console.log(`  the page's thread works for a mean of ${workMs.toFixed(1)} ms a frame`);
      console.log(`  server's peak ${peakMegabytes.toFixed(0)} MB; then median, p95 and longest:`);
      console.log(`  frames ${spread(framesMs)}\n  pictures ${spread(picturesMs)}\n  tables ${spread(tablesMs)}`);
      return { openSeconds, frameMs: quantile(framesMs, Number, 0.95), peakMegabytes };
    } finally {
      await viewer.stop();
    }
  } finally {
    await browser.close();
    rmSync(folder, { recursive: true, force: true });
  }
}

export async function benchViewer({ rounds }: BenchOptions): Promise<void> {
  const { openSeconds, frameMs } = await measure(...mostlyCalls(200_000), rounds);
  target("seconds from the command to the first picture", openSeconds, 2);
  target("p95 of the milliseconds between frames, while panning and zooming", frameMs, 17);
}

export async function benchLargeViewer(): Promise<void> {
  const memory = "megabytes of the server's peak resident memory";
  target(memory, (await measure(...mostlyCalls(2_000_000), 1)).peakMegabytes, 1000);
  const waits = await measure("10 million launches with a wait each", many("waits", 10_000_000), 1);
  target(memory, waits.peakMegabytes, 1000);
  target("seconds from the command to the first picture", waits.openSeconds, 20);
}
