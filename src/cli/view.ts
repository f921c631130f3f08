import { spawn } from "node:child_process";
import { existsSync, rmSync, writeFileSync } from "node:fs";
import { hostname, tmpdir } from "node:os";
import { join } from "node:path";
import { isatty } from "node:tty";
import { pathToFileURL } from "node:url";
import { type Command, InvalidArgumentError } from "commander";
import type { ProcessChoice } from "../model/run/trace.js";
import { explained } from "./kernel-explain.js";
import { defaultTimeoutNs, openLaunch } from "./kernel-options.js";
import { parseWholeNumber, skipFramesOption } from "./report-options.js";
import { onEndingSignal } from "./signals.js";
import { say, stdout, write } from "./terminal.js";

interface ViewFlags extends ProcessChoice {
  port?: number;
  open?: boolean;
}

const openers: Partial<Record<NodeJS.Platform, string>> = { darwin: "open", win32: "explorer" };

function parsePort(text: string) {
  if (!/^\d+$/.test(text) || Number(text) > 65535) throw new InvalidArgumentError("Write a port from 0 to 65535.");
  return Number(text);
}

/** Over SSH a display is a forwarded one, on which a browser crawls. */
function browserCommand() {
  const { BROWSER, DISPLAY, WAYLAND_DISPLAY, SSH_CONNECTION } = process.env;
  if (BROWSER || SSH_CONNECTION) return BROWSER;
  return openers[process.platform] ?? ((DISPLAY || WAYLAND_DISPLAY) && "xdg-open");
}

/** Every user can read a command line, so the browser is given a private file, `page`, that leads to the address. */
function openBrowser(url: string, page: string) {
  const command = browserCommand();
  if (!command) return;
  writeFileSync(page, `<!doctype html><meta http-equiv="refresh" content="0;url=${url}">\n`, {
    flag: "wx",
    mode: 0o600,
  });
  spawn(command, [pathToFileURL(page).href], { stdio: "ignore", detached: true })
    .on("error", () => say(`cannot start ${command}; open the address yourself`))
    .unref();
}

/** Explaining a launch runs it, so this takes a few seconds. */
async function serveFolderOfLaunch(folder: string, port?: number) {
  const search = (await import("../kernel/tune/last-search.js")).lastSearch(folder);
  const { launch, driver } = await openLaunch(folder, { format: "json", timeout: defaultTimeoutNs });
  const { json: explanation } = await explained(launch, driver, stdout).finally(() => driver.close());
  return (await import("../viewer/launch-server.js")).serveLaunch({ explanation, search }, port);
}

/** Serves a trace or a captured launch until a signal asks us to end. `tell` is given its address. */
export async function viewUntilStopped(
  folders: string[],
  { open, ...options }: ViewFlags,
  tell: (url: string) => void,
) {
  const isLaunch = folders.length === 1 && existsSync(join(folders[0], "launch.json"));
  const ofLaunch = isLaunch && (await serveFolderOfLaunch(folders[0], options.port));
  const stopped = new Promise(onEndingSignal);
  const viewer = ofLaunch || (await (await import("../viewer/server.js")).serve(folders, options));
  const page = join(tmpdir(), `queuescope-${crypto.randomUUID()}.html`);
  try {
    tell(viewer.url);
    say(`from another machine, first run: ssh -N -L ${viewer.port}:127.0.0.1:${viewer.port} ${hostname()}`);
    say("Ctrl-C ends the viewer");
    if (open) openBrowser(viewer.url, page);
    await Promise.race([stopped, viewer.indexed.then(() => stopped)]);
  } finally {
    rmSync(page, { force: true });
    await viewer.close();
  }
}

const examples = `
Examples:
  queuescope view trace                        open the timeline in a browser
  queuescope view trace --port 8000 --no-open  on a server, behind ssh -L 8000:127.0.0.1:8000
  queuescope run --open ./app                  record, then view`;

export function addViewCommand(program: Command) {
  program
    .command("view")
    .description("explore a saved trace or a captured launch in a browser; the page needs no network")
    .argument("<dir...>", "trace folders, or a captured launch's folder")
    .option("-p, --port <port>", "the port on 127.0.0.1 (default: a free one)", parsePort)
    .option("--open", "start a browser where there is a display (default when stdout is a terminal)")
    .option("--no-open", "only print the address")
    .addOption(skipFramesOption())
    .option("--pid <pid>", "only this process", parseWholeNumber)
    .option("--rank <rank>", "only this rank", parseWholeNumber)
    .addHelpText("after", examples)
    .action((folders: string[], flags: ViewFlags) =>
      viewUntilStopped(folders, { open: isatty(stdout), ...flags }, (url) => write(stdout, `${url}\n`)),
    );
}
