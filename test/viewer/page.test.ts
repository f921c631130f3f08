// The page in a browser: from the server, and as an exported file.
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Browser, Page } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { background } from "../support/background.js";
import { firstPicture, launchChromium, launchFirefox, startViewer } from "../support/browser.js";
import { capture, folderWith, kernelOf, wholeSize } from "../support/captured-launch.js";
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
  page.on("response", async (response) => response.ok() || trouble.push(await response.text()));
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
  const onlySolve = /^solve\s+1\s+(79|80)\.\d ms\s+100.0%\s+200 ms[^\n]*$/;
  await eventually(() => page.locator(".sums tbody").innerText()).toMatch(onlySolve);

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
  await eventually(textOf(page, "Details")).toMatch(/viewer-pipeline\.c:\d+ run_after.*Waits for\s+blur\s+edges/s);
  await page.getByRole("searchbox").fill("");
  await page.getByRole("button", { name: "Whole run" }).click();
  await eventually(column(page, 1)).toEqual(["frame", "frame/encode"]);
  await eventually(column(page, 2)).toEqual(["3", "3"]);
});

async function openStory(save: (folder: string) => unknown) {
  const own = scratchFolder();
  save(own);
  const { url, stop } = await startViewer([own]);
  onTestFinished(stop);
  return open(url);
}

test("a finding's evidence is stepped through, Back returns, and the overview follows a marked range", async () => {
  const page = await openStory((own) => {
    const story = new TraceBuilder().call("clGetPlatformIDs", 1 * ms);
    for (let step = 0; step < 10; step++) {
      story.kernel(`pass_${step}`, 10 * ms);
      story.finish().host(40 * ms);
    }
    story.save(own);
  });
  const shownPass = async () => /pass_(\d)/.exec(await textOf(page, "Details")())?.[1];
  await page.getByRole("button", { name: "Show device-idle" }).click();
  await eventually(shownPass).toBeTruthy();
  const first = await shownPass();
  await page.getByRole("button", { name: "Next case of device-idle" }).click();
  await eventually(shownPass).not.toBe(first);
  expect(await textOf(page, "Overview")()).toMatch(/2 of \d/);
  await page.goBack();
  await eventually(shownPass).toBe(first);

  await page.evaluate(() => location.assign("#range=2000000_10000000"));
  await eventually(textOf(page, "Overview")).toMatch(/marked range.*kernels\s+8.00 ms\s+100.0%/s);
  expect(await textOf(page, "Overview")()).not.toContain("device-idle");
});

test("ranks are named, split in the tables, and the slowest is shown", async () => {
  const page = await openStory((own) => {
    for (const [rank, tiles] of [10, 90, 20].entries()) {
      const story = new TraceBuilder({ rank });
      for (let tile = 0; tile < tiles; tile++) story.kernel("tile", 10 * ms);
      story.finish().save(own);
    }
  });
  await page.getByLabel("By process").check();
  await eventually(column(page, 2)).toEqual(["90", "20", "10"]);
  expect((await column(page, 1)())[0]).toContain("rank 1");
  await page.getByRole("button", { name: "Show rank-imbalance" }).click();
  await eventually(textOf(page, "Details")).toContain("rank 1");
});

test("while a tunnel is down no figures show, and when it returns they are the new range's", async () => {
  const sockets = new Set<ReturnType<typeof connect>>();
  let isUp = true;
  const tunnel = createServer((near) => {
    if (!isUp) return near.destroy();
    const far = connect(Number(new URL(viewer.url).port), "127.0.0.1");
    for (const socket of [near, far]) sockets.add(socket.on("error", () => {}));
    near.pipe(far).pipe(near);
  });
  await new Promise((resolve) => tunnel.listen(0, "127.0.0.1", resolve));
  const drop = () => {
    isUp = false;
    for (const socket of sockets) socket.destroy();
  };
  const page = await browser.newPage();
  onTestFinished(async () => {
    await page.close();
    drop();
    tunnel.close();
  });
  await page.goto(viewer.url.replace(/:\d+/, `:${tunnel.address().port}`));
  await eventually(column(page, 2)).toEqual(["20", "20", "20"]);
  drop();
  await page.evaluate(() => location.assign("#range=160000000_240000000"));
  await page.getByText("cannot be reached").waitFor();
  await eventually(column(page, 2)).toEqual([]);
  isUp = true;
  await eventually(column(page, 2)).toEqual(["1"]);
  await eventually(() => page.getByText("cannot be reached").count()).toBe(0);
});

test("a captured launch's page has its roofline, its source as text, and the sizes that were tried", async () => {
  const cwd = folderWith({ "k.cl": kernelOf(`out[i] = in[i * 64 % 4096] * 3; // ${markup}`) });
  const launch = await capture(["file", "k.cl", "", ...wholeSize], { cwd });
  const env = { ...pocl.env, XDG_CACHE_HOME: scratchFolder() };
  expect(queuescope(["kernel", "tune", launch.folder, "--budget", "1s"], { env, cwd }).status).toBe(0);
  const own = background([cli, "view", launch.folder], { env });
  const page = await browser.newPage();
  onTestFinished(() => page.close());
  await page.goto(await own.nextLine());
  await page.getByRole("img", { name: "Roofline" }).waitFor();
  expect(await page.locator(".source tr", { hasText: markup }).innerText()).toMatch(/^[\d.]+%\s+4,096/);
  expect(await page.locator(".size-map .original").count()).toBe(1);
  expect(await page.title()).toBe("k · queuescope");
});

test("Firefox draws the page, searches and follows a finding", async () => {
  const firefox = await launchFirefox();
  onTestFinished(() => firefox.close());
  const page = await firefox.newPage();
  const trouble: unknown[] = [];
  page.on("pageerror", (error) => trouble.push(error));
  const text = () => page.evaluate("document.body.innerText");
  await page.goto(viewer.url);
  await eventually(text).toMatch(/solve\s+20\s+333 ms/);
  const colours = (canvas) =>
    new Set(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data).size;
  await eventually(() => page.$eval("canvas", colours)).toBeGreaterThan(20);
  await page.locator('[aria-label="Show kernel-outlier"]').click();
  await eventually(text).toContain("200,000,000 ns");
  await page.keyboard.type("/onerror");
  await eventually(text).toContain("20 matches");
  expect(trouble).toEqual([]);
});
