// The page in Chromium: from the server, and as an exported file.
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Browser, Page } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { background } from "../support/background.js";
import { firstPicture, launchChromium, startViewer } from "../support/browser.js";
import { openclProgram } from "../support/compile.js";
import { traced } from "../support/limits.js";
import { scratchFolder } from "../support/paths.js";
import { cli, queuescope } from "../support/run.js";
import { pocl } from "../support/runtimes.js";
import { ms, TraceBuilder, us } from "../support/trace-builder.js";

const markup = '</script><img src=x onerror="document.title=1"><b>';
const folder = mkdtempSync(join(tmpdir(), "queuescope-viewer-"));
let browser: Browser;
let viewer: Awaited<ReturnType<typeof startViewer>>;

// Twenty steps of about 10 ms, of which the thirteenth's kernel takes 200 ms.
beforeAll(async () => {
  const story = new TraceBuilder().call("clGetPlatformIDs", 1 * ms);
  for (let step = 0; step < 20; step++) {
    const upload = story.write(1 << 20, 2 * ms, { queue: 2 });
    story.kernel("solve", (step === 12 ? 200 : 7) * ms, { after: [upload] });
    story.kernel(markup, 1 * ms);
    story.finish().host(10 * us);
  }
  story.save(folder);
  [browser, viewer] = await Promise.all([launchChromium(), startViewer([folder])]);
});

afterAll(async () => {
  await Promise.all([browser?.close(), viewer?.stop()]);
  rmSync(folder, { recursive: true });
});

/** The test fails if the page logs an error, as it would for a breach of its policy, or asks for another address. */
async function open(url: string, colorScheme: "light" | "dark" = "light") {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, colorScheme });
  const trouble: string[] = [];
  page.on("pageerror", (error) => trouble.push(error.message));
  page.on("console", (message) => message.type() === "error" && trouble.push(message.text()));
  page.on("request", (request) => request.url().startsWith(url.split("#")[0]) || trouble.push(request.url()));
  onTestFinished(async () => {
    await page.close();
    expect(trouble).toEqual([]);
  });
  await page.goto(url);
  await firstPicture(page);
  return page;
}

const eventually = (read: () => unknown) => expect.poll(read, { timeout: 30_000, interval: 100 });
const textOf = (page: Page, pane: string) => () => page.getByRole("region", { name: pane }).innerText();
const column = (page: Page, index: number) => () =>
  page.locator(`.sums tbody tr > :nth-child(${index})`).allInnerTexts();
const field = (page: Page, name: string) => new URLSearchParams(new URL(page.url()).hash.slice(1)).get(name);

/** A point of the canvas: on a track's first lane, and a share of the way across. */
async function pointOn(page: Page, track: string, share: number) {
  const [label, canvas] = await Promise.all([
    page.locator(".label", { hasText: track }).boundingBox(),
    page.locator("canvas").boundingBox(),
  ]);
  return { x: canvas.x + canvas.width * share, y: label.y + 7, canvas };
}

async function colourOn(page: Page, track: string, share: number) {
  const { x, y, canvas } = await pointOn(page, track, share);
  const read = (element, at) => [...element.getContext("2d").getImageData(at[0], at[1], 1, 1).data.slice(0, 3)];
  return page.locator("canvas").evaluate(read, [x - canvas.x, y - canvas.y]);
}

test("a slice is drawn where it ran, and tells its details and links when clicked", async () => {
  const page = await open(viewer.url);
  expect(await colourOn(page, "Queue 2", 0.5)).toEqual([255, 255, 255]);
  expect(await colourOn(page, "Queue 1", 0.5)).not.toEqual([255, 255, 255]);
  const { x, y } = await pointOn(page, "Queue 1", 0.5);
  await page.mouse.click(x, y);
  await eventually(textOf(page, "Details")).toMatch(
    /solve.*running 200 ms.*200,000,000 ns.*20 events in the whole run/s,
  );
  expect(await page.locator(".tip").innerText()).toMatch(/solve\s+Kernel, 200 ms/);
  await page.getByRole("button", { name: /^7.00 ms to .*: 19 events$/ }).waitFor();
  await page.getByRole("region", { name: "Details" }).getByRole("button", { name: "WriteBuffer H→D" }).click();
  await eventually(textOf(page, "Details")).toMatch(/1.00 MiB.*524 MB\/s.*Awaited by\s+solve/s);

  await page.getByLabel("Stages").check();
  await page.locator(".label", { hasText: "Stages queue 1" }).waitFor();
  await page.getByRole("button", { name: /built/ }).click();
  await eventually(() => page.locator(".label").count()).toBe(1);
});

test("tables sort and follow a range, the wheel and a drag move the view, and the link keeps it all", async () => {
  const page = await open(viewer.url);
  await eventually(column(page, 1)).toEqual(["solve", "WriteBuffer H→D", markup]);
  expect(await column(page, 3)()).toEqual(["333 ms", "40.0 ms", "20.0 ms"]);
  await page.getByRole("button", { name: /^Total/ }).click();
  await eventually(column(page, 1)).toEqual([markup, "WriteBuffer H→D", "solve"]);
  expect([await page.locator("img").count(), await page.title()]).toEqual([0, "built · queuescope"]);

  const drag = async (from: number, to: number) => {
    const [start, end] = [await pointOn(page, "Queue 2", from), await pointOn(page, "Queue 2", to)];
    await page.mouse.move(start.x, start.y);
    await page.mouse.down();
    await page.mouse.move(end.x, end.y);
    await page.mouse.up();
  };
  await page.keyboard.down("Shift");
  await drag(0.4, 0.6);
  await page.keyboard.up("Shift");
  await eventually(() => page.locator(".sums tbody").innerText()).toMatch(/^solve\s+1\s+200 ms\s+100.0%[^\n]*$/);

  await page.mouse.wheel(0, -200);
  await eventually(() => field(page, "view")).toBeTruthy();
  const [fromNs, toNs] = field(page, "view").split("_").map(Number);
  expect(toNs - fromNs).toBeLessThan(300 * ms);
  await drag(0.5, 0.6);
  await eventually(() => (fromNs - Number(field(page, "view").split("_")[0])) / (toNs - fromNs)).toBeCloseTo(0.1, 2);

  const pictureOf = (one: Page) => () => one.locator("canvas").evaluate((canvas) => canvas.toDataURL());
  const again = await open(page.url());
  await eventually(async () => (await pictureOf(again)()) === (await pictureOf(page)())).toBe(true);
  await eventually(column(again, 1)).toEqual(["solve"]);
});

test("the keyboard alone searches, selects, moves and follows a finding", async () => {
  const page = await open(viewer.url, "dark");
  expect(Math.max(...(await colourOn(page, "Queue 2", 0.5)))).toBeLessThan(50);
  const press = async (key: string, title: RegExp) => {
    await page.keyboard.press(key);
    await eventually(() => page.locator(".title").allInnerTexts().then(String)).toMatch(title);
  };
  await page.keyboard.type("/ONERROR");
  await eventually(() => page.locator("output").allInnerTexts()).toEqual(["20 matches"]);
  await press("Enter", /onerror/);
  await eventually(() => page.locator("output").allInnerTexts()).toEqual(["1 of 20"]);
  await page.keyboard.press("Escape");
  await eventually(() => page.locator("output").count()).toBe(0);
  await press("ArrowLeft", /^solve$/);
  await press("ArrowUp", /^clFinish$/);

  const viewOf = () => field(page, "view")?.split("_").map(Number) ?? [];
  const start = () => viewOf()[0];
  const length = () => viewOf()[1] - viewOf()[0];
  await page.evaluate(() => location.assign("#view=200000000_200001000"));
  await page.getByText("1.00 µs in view").waitFor();
  for (const [key, measure, sign] of [
    ["s", length, 1],
    ["w", length, -1],
    ["d", start, 1],
    ["a", start, -1],
  ]) {
    const before = measure();
    await page.keyboard.press(key);
    await eventually(() => Math.sign(measure() - before)).toBe(sign);
  }
  await page.getByRole("button", { name: "Show kernel-outlier" }).press("Enter");
  await eventually(textOf(page, "Details")).toContain("200,000,000 ns");
  await page.keyboard.press("?");
  await page.getByRole("dialog").getByText("Next match").waitFor();
});

test("an exported page works from a file, and holds only its window", async () => {
  const path = join(folder, "page.html");
  const { status, stderr } = queuescope(["export", folder, "-o", path, "--from", "105ms", "--to", "200ms"]);
  expect({ status, stderr }).toEqual({
    status: 0,
    stderr: expect.stringMatching(/^queuescope: This file holds [^\n]+\n$/),
  });
  const page = await open(pathToFileURL(path).href);
  await eventually(column(page, 1)).toEqual(["solve", "WriteBuffer H→D", markup]);
  expect(await column(page, 2)()).toEqual(["3", "2", "2"]);
  expect(await textOf(page, "Overview")()).toContain("only a part of the run");
  await page.getByRole("button", { name: "Report" }).click();
  await eventually(textOf(page, "Tables")).toContain(markup);
});

test("a browser that view starts reaches the page, which shows a failed build's log", async () => {
  const run = await traced([openclProgram("private-text")], { env: pocl.env });
  const temporary = scratchFolder();
  const own = background([cli, "view", run.folder, "--open"], { env: { BROWSER: "true", TMPDIR: temporary } });
  const url = await own.nextLine();
  await eventually(() => readdirSync(temporary)).toHaveLength(1);
  const page = await browser.newPage();
  onTestFinished(() => page.close());
  await page.goto(pathToFileURL(join(temporary, readdirSync(temporary)[0])).href, { waitUntil: "commit" });
  await page.waitForURL(`${url}**`);
  await page.getByRole("button", { name: "Report" }).click();
  await eventually(textOf(page, "Tables")).toMatch(/Failed build.*-DPASSWORD=SECRET.*SECRET_IN_SOURCE/s);
});

test("a real run shows its ranges, memory and call stacks", async () => {
  const run = await traced([openclProgram("viewer-pipeline"), "3"], { env: pocl.env, stacks: true });
  const own = await startViewer([run.folder]);
  onTestFinished(own.stop);
  const page = await open(`${own.url}#search=blend&tab=ranges`);
  expect(await textOf(page, "Timeline")()).toMatch(/Critical path.*Ranges.*main.*Memory peak 4.00 MiB.*out of order/s);
  await page.keyboard.press("n");
  await eventually(textOf(page, "Details")).toMatch(/Waits for\s+blur\s+edges.*viewer-pipeline\.c:\d+ run_after/s);
  await page.getByRole("searchbox").fill("");
  await page.getByRole("button", { name: "Whole run" }).click();
  await eventually(column(page, 1)).toEqual(["frame", "encode"]);
  await eventually(column(page, 2)).toEqual(["3", "3"]);
});
