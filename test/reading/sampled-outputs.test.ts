// Under --sample, the outputs that hold single commands must give the report's estimates, and call no short sum a total.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { openTrace, summarize } from "../../src/index.js";
import { formatDuration } from "../../src/text/units.js";
import { histogram } from "../../src/viewer/engine/histogram.js";
import { tables } from "../../src/viewer/engine/tables.js";
import { firstPicture, launchChromium } from "../support/browser.js";
import { docExamples } from "../support/doc-examples.js";
import { timelineOf } from "../support/exported-timeline.js";
import { scratchFolder } from "../support/paths.js";
import { commandRow, queuescope } from "../support/run.js";
import { ms, TraceBuilder, us } from "../support/trace-builder.js";
import { always, indexOf } from "../support/viewer-index.js";

const folder = mkdtempSync(join(tmpdir(), "queuescope-sampled-"));
const reported = (choice = {}) => commandRow(summarize(folder, choice), "short");

// In each rank, 20 of 200 short launches are timed. They take longer in all than the long one, but those 20 do not.
beforeAll(() => {
  for (const rank of [0, 1]) {
    const story = new TraceBuilder({ sample: 10, rank });
    story.kernel("long", 5 * ms);
    for (let launch = 0; launch < 200; launch++) {
      story.kernel("short", (50 + rank * 20 + (launch % 7)) * us, { draw: launch % 10 ? "passed-over" : "drawn" });
      story.finish();
    }
    story.write(1024, 10 * us);
    story.finish().save(folder);
  }
});
afterAll(() => rmSync(folder, { recursive: true }));

const sql = (query, trace = folder) => {
  const { stdout, stderr } = queuescope(["sql", trace, query, "--format", "json"]);
  return { rows: JSON.parse(stdout), stderr };
};

test("sql ends with a warning, and the manual's query gives the report's estimates", () => {
  const { rows, stderr } = sql(docExamples("running.md", "sql")[0]);
  expect(rows).toEqual([
    { display_name: "short", launches: 400, total_ns: reported().estimate.totalNs },
    { display_name: "long", launches: 2, total_ns: 10 * ms },
  ]);
  expect(stderr).toMatch(/Warning: under --sample, sums of commands.duration_ns .* The table estimates .*\n$/);
});

test("the Parquet export has each process's intervals", () => {
  const tablesFolder = join(scratchFolder(), "tables");
  expect(queuescope(["export", folder, "-f", "parquet", "-o", tablesFolder]).stderr).toContain("The table estimates");
  const { rows } =
    sql(`select e.name, timed, unsampled, total_ns, low_ns, high_ns from '${tablesFolder}/estimates/**/*.parquet' e
    join devices using (process, device) join processes using (process) where rank = 1 order by 1`);
  const { totalNs, lowNs, highNs } = reported({ rank: 1 }).estimate;
  expect(rows.map(Object.values)).toEqual([
    ["long", 1, 0, 5 * ms, null, null],
    ["short", 20, 180, totalNs, lowNs, highNs],
  ]);
});

test("a timeline has a banner across the run, and the estimates unless it is of a part", () => {
  const ofSampling = (window) =>
    timelineOf([folder], { rank: 0, ...window }).slices.filter(({ track }) => /: (sampling|estimates) /.test(track));
  const banner = { category: "sampled", name: expect.stringContaining("1 in 10"), ns: expect.any(Number) };
  expect(ofSampling({})).toMatchObject([
    banner,
    {
      category: "estimate",
      name: "short (estimated)",
      ns: null,
      args: { count: 200, ...reported({ rank: 0 }).estimate },
    },
  ]);
  expect(ofSampling({ toNs: 8 * ms })).toMatchObject([banner]);
  expect(timelineOf([folder]).slices.at(-1)).toMatchObject({ category: "note", name: "sampled-sums" });
});

test("the library gives no time to a launch that was passed over, and says so", () => {
  const trace = openTrace(folder);
  const passedOver = [...trace.commands()].filter(({ untimedReason }) => untimedReason === "unsampled");
  expect(passedOver.map(({ durationNs }) => durationNs)).toEqual(Array(360).fill(null));
  expect(trace.caveats()).toMatchObject({ losses: [{ reason: "unsampled", count: 360 }], notes: [{ id: "sampled" }] });
});

test("the viewer estimates only a span with all of a kernel's launches, and has no utilisation", () => {
  const { open } = indexOf(folder);
  const short = (index, span) => tables(index, span).commands.find(({ isSampled }) => isSampled);
  const { name, device, estimate } = short(open, always);
  expect(estimate).toMatchObject({ ...reported().estimate, meanNs: reported().meanNs });
  expect(histogram(open, { table: "commands", name, device, ...always }).leftOut).toBe(360);
  expect(short(open, { fromNs: 0, toNs: 8 * ms })).not.toHaveProperty("estimate");
  expect(short(indexOf(folder, { toNs: 8 * ms }).open, always)).not.toHaveProperty("estimate");
  expect(open.index.contents.processes[0].tracks.filter(({ kind }) => kind === "busy")).toMatchObject([
    { lanes: [], remark: expect.stringContaining("Only some commands were timed") },
  ]);
});

test("the page sorts by estimates, and marks the sums of a range as short", async () => {
  const path = join(scratchFolder(), "page.html");
  queuescope(["export", folder, "-o", path]);
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.goto(pathToFileURL(path).href);
  await firstPicture(page);
  const shown = (selector) => expect.poll(() => page.locator(selector).allInnerTexts(), { timeout: 30_000 });
  const totals = ".sums tbody td:nth-child(3)";
  const [total, low, high] = ["totalNs", "lowNs", "highNs"].map((field) => formatDuration(reported().estimate[field]));
  await shown(totals).toEqual([`≈${total}\n${low} to ${high}`, "10.0 ms", "20.0 µs"]);
  await shown(".sampling").toEqual([expect.stringContaining("95% interval")]);
  await page.getByRole("button", { name: "short" }).click();
  await shown(".histogram:not(.over-time)").toEqual([expect.stringMatching(/40 timed events.*leaves out 360/s)]);
  await page.evaluate(() => location.assign("#view=0_8000000"));
  await shown(totals).toEqual(["10.0 ms", expect.stringMatching(/^≥ /)]);
  await shown(".sampling").toEqual([expect.stringContaining("only the launches that --sample timed")]);
});
