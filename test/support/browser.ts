// Browsers, and a viewer to point them at.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { chromium, type Page } from "playwright-core";

function onPath(program: string) {
  const paths = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, program));
  const found = paths.find((path) => existsSync(path));
  if (!found) throw new Error(`${program} is not on PATH: scripts/setup.sh installs it`);
  return found;
}

/** Playwright drives only its own builds of Firefox. */
export const launchFirefox = async () =>
  (await import("puppeteer-core")).launch({ browser: "firefox", executablePath: onPath("firefox-esr"), timeout: 0 });

export function launchChromium() {
  const executablePath = onPath("chromium");
  const offline = ["quic", "background-networking", "component-update", "sync"].map((name) => `--disable-${name}`);
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--no-first-run", ...offline] });
}

/** Runs `queuescope view` until `stop`, which gives its exit status. */
export async function startViewer(args: string[]) {
  const cli = fileURLToPath(new URL("../../bin/queuescope.js", import.meta.url));
  const child = spawn(cli, ["view", ...args], { stdio: ["ignore", "pipe", "ignore"] });
  const ended = once(child, "exit");
  const { value: url } = await createInterface({ input: child.stdout })[Symbol.asyncIterator]().next();
  if (!url) throw new Error(`queuescope view ${args.join(" ")} printed no address`);
  const stop = async () => {
    child.kill("SIGINT");
    return (await ended)[0] as number | null;
  };
  return { url: url as string, pid: child.pid as number, stop };
}

export async function firstPicture(page: Page) {
  await page.waitForFunction(() => performance.getEntriesByName("first picture").length > 0, null, {
    timeout: 0,
    polling: 20,
  });
}
