import { chmodSync, existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { expect, test } from "vitest";
import { background } from "../support/background.js";
import { openclProgram } from "../support/compile.js";
import { quietDriver } from "../support/limits.js";
import { scratchFolder } from "../support/paths.js";
import { cli, queuescope } from "../support/run.js";
import { crowdedTrace } from "../support/timeline-traces.js";

/** With `fetch`, the Host header cannot be chosen and a path is tidied before it is sent. */
const get = (url: URL, path: string, more = {}) =>
  new Promise<{ status?: number; body: string; headers }>((resolve, reject) => {
    request({ host: url.hostname, port: url.port, path, ...more }, async (response) => {
      const body = Buffer.concat(await response.toArray()).toString();
      resolve({ status: response.statusCode, body, headers: response.headers });
    })
      .on("error", reject)
      .end();
  });

/** A stand-in for a browser, which writes down the address that it is given. */
function fakeBrowser() {
  const program = join(scratchFolder(), "browser");
  writeFileSync(program, '#!/bin/sh\necho "$1" >"$0.part" && mv "$0.part" "$0.url"\n', { mode: 0o755 });
  const opened = () => existsSync(`${program}.url`) && readFileSync(`${program}.url`, "utf8").trim();
  return { env: { BROWSER: program }, opened };
}

test("view serves the page and the trace under its own path, leaves nothing, and ends on Ctrl-C", async () => {
  const [folder, temporary, browser] = [crowdedTrace(), scratchFolder(), fakeBrowser()];
  const files = readdirSync(folder);
  chmodSync(folder, 0o500);
  const viewer = background([cli, "view", folder], { env: { TMPDIR: temporary, ...browser.env } });
  const url = new URL(await viewer.nextLine());
  expect(url.href).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/[\da-f]{32}\/$/);
  const path = url.pathname;

  const page = await get(url, path);
  expect(page.headers["content-security-policy"]).toMatch(/^default-src 'none'; script-src 'sha256-[^' ]+';/);
  expect(JSON.parse((await get(url, `${path}contents?{}`)).body).processes[0].title).toBe("built");

  const statusOf = async (...args: [string, object?]) => (await get(url, ...args)).status;
  expect(await statusOf(path.slice(0, -1))).toBe(200);
  expect(await statusOf(path, { headers: { Host: "localhost:9000" } })).toBe(200);
  for (const Host of ["example.test", "localhost.example.test"])
    expect(await statusOf(path, { headers: { Host } })).toBe(403);
  for (const other of ["/", "/contents?{}", `/${"0".repeat(32)}/`, `${path}../package.json`, `${path}constructor?{}`])
    expect(await statusOf(other)).toBe(404);
  expect(await statusOf(path, { method: "POST" })).toBe(405);
  for (const query of ["tables?{", 'details?{"lane":"length"}', 'picture?{"lanes":[0],"fromNs":0,"toNs":0,"cells":9}'])
    expect(await statusOf(path + query)).toBe(400);

  const taken = queuescope(["view", folder, "--port", url.port]);
  expect(taken).toMatchObject({
    status: 1,
    stderr: `queuescope: cannot listen on port ${url.port}: address already in use\n`,
  });

  process.kill(viewer.pid, "SIGINT");
  const { status, stderr } = await viewer.ended;
  chmodSync(folder, 0o700);
  expect(status).toBe(0);
  expect(stderr).toContain(`ssh -N -L ${url.port}:127.0.0.1:${url.port} `);
  expect([readdirSync(folder), readdirSync(temporary), browser.opened()]).toEqual([files, [], false]);
});

test("view names what is wrong, and prints no address", () => {
  const folder = crowdedTrace();
  for (const [args, env, message] of [
    [[join(folder, "absent")], {}, /absent does not exist\n$/],
    [[folder, "--port", "70000"], {}, /Write a port from 0 to 65535/],
    [[folder, "--pid", "5"], {}, /no process of this trace has pid 5\n$/],
    [[folder], { TMPDIR: join(folder, "absent") }, /cannot write the viewer's index in .*absent: no such file/],
  ]) {
    const { status, stdout, stderr } = queuescope(["view", ...args], { env });
    expect([status > 0, stdout, stderr]).toEqual([true, "", expect.stringMatching(message)]);
  }
});

test("run --open opens a browser after the report, and still ends as the program did", async () => {
  const browser = fakeBrowser();
  const program = ["sh", "-c", '"$0" work:10; exit 7', openclProgram("scripted-work")];
  const run = background([cli, "run", "--open", ...program], {
    cwd: scratchFolder(),
    env: { ...quietDriver(), ...browser.env },
  });
  await expect.poll(browser.opened, { timeout: 60_000 }).toBeTruthy();
  // Other users can read the browser's command line, but not the file that it names.
  const page = new URL(browser.opened());
  expect([page.protocol, statSync(page).mode & 0o777]).toEqual(["file:", 0o600]);
  const url = new URL(/url=([^"]+)/.exec(readFileSync(page, "utf8"))[1]);
  expect(page.href).not.toContain(url.pathname.slice(1, -1));
  expect((await get(url, `${url.pathname}contents?{}`)).body).toContain('"label":"work"');
  process.kill(-run.pid, "SIGINT");
  const { status, stderr } = await run.ended;
  expect([status, existsSync(page)]).toEqual([7, false]);
  expect(stderr).toMatch(new RegExp(`wall time.*view it at ${url.href}`, "s"));
});
