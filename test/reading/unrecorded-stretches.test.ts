// What outputs say of the time in which nothing was recorded: pauses, a stopped timeline, a window past the end.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { tables } from "../../src/viewer/engine/tables.js";
import { firstPicture, launchChromium } from "../support/browser.js";
import { traced } from "../support/limits.js";
import { scratchFolder } from "../support/paths.js";
import { queuescope } from "../support/run.js";
import { steeredLevelZero } from "../support/steered.js";
import { ms, TraceBuilder } from "../support/trace-builder.js";
import { always, indexOf, slicesOf } from "../support/viewer-index.js";

function steer(words: string, options = {}) {
  const { program, env } = steeredLevelZero.prepare();
  return traced([program, ...words.split(" ")], { env, ...options });
}

function savedKernel(commandOptions = {}) {
  const folder = scratchFolder();
  const story = new TraceBuilder();
  story.kernel("k", 2 * ms);
  story.kernel("k", 2 * ms, commandOptions);
  story.finish().save(folder);
  return folder;
}

test("the viewer flags the pause in a range that never ended", async () => {
  const { folder } = await steer("start push=open call pause call-for=5 resume call");
  const { open } = indexOf(folder);
  expect(tables(open, always).ranges.map(({ flags }) => flags)).toEqual([{ "open-paused": 1 }]);
  expect(slicesOf(open, "ranges")[0].facts).toContainEqual(["Duration", expect.stringMatching(/^at least /)]);
});

test("the viewer tells pauses from the time of which totals were kept", async () => {
  const { folder } = await steer("start call pause call-for=5 resume call", { summary: true });
  const gaps = slicesOf(indexOf(folder).open, "gaps");
  const totals = "no timeline: only totals were kept";
  expect(gaps.map(({ label }) => label)).toEqual([totals, "paused", totals]);
  expect([gaps[0].endNs, gaps[1].endNs]).toEqual([gaps[1].startNs, gaps[2].startNs]);
});

test("an html export says when its window is past the end", () => {
  const folder = savedKernel();
  const stderrOf = (from: string) =>
    queuescope(["export", folder, "-o", join(scratchFolder(), "page.html"), "--from", from]).stderr;
  expect(stderrOf("5s")).toMatch(/Nothing happened from 5\.00 s to the end\. The trace ends at 4\.\d\d ms\./);
  expect(stderrOf("1ms")).toMatch(/^queuescope: This file holds [^\n]+\n$/);
});

test("the page says that there are no findings only where all were looked for", async () => {
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const overviewOf = async (folder: string) => {
    const path = join(scratchFolder(), "page.html");
    queuescope(["export", folder, "-o", path]);
    const page = await browser.newPage();
    await page.goto(pathToFileURL(path).href);
    await firstPicture(page);
    return page.getByRole("region", { name: "Overview" }).innerText();
  };
  expect(await overviewOf(savedKernel())).toContain("No findings.");
  const filtered = await overviewOf(savedKernel({ isFiltered: true }));
  expect(filtered).toContain("The wall time is not broken down");
  expect(filtered).not.toContain("No findings.");
});
