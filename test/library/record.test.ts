import { closeSync, openSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
// The built module, since the launcher and the library lie beside it.
import { CaptureError, record } from "../../dist/capture/record.js";
import { scratchFolder } from "../support/paths.js";

test("record takes the program's folder, environment and descriptors", async () => {
  const cwd = scratchFolder();
  const log = openSync(join(cwd, "log"), "w");
  const listeners = process.listenerCount("SIGINT");
  const recording = await record(["sh", "-c", 'cat; echo "$PWD $WORD $HOME"; echo third >&3; exit 5'], {
    cwd,
    output: "trace",
    env: { WORD: "größe" },
    stdio: ["ignore", log, "ignore", log],
  });
  closeSync(log);
  expect(recording).toMatchObject({ folder: join(cwd, "trace"), exitCode: 5, signal: null, captured: false });
  expect(readFileSync(join(cwd, "log"), "utf8")).toBe(`${cwd} größe \nthird\n`);
  expect(process.listenerCount("SIGINT")).toBe(listeners);
});

test("record gives the signal's number, and no more than its type says", async () => {
  const recording = await record(["sh", "-c", "kill -TERM $$"], { cwd: scratchFolder() });
  expect(recording).toEqual({ exitCode: null, signal: 15, folder: expect.any(String), captured: false, warnings: [] });
});

test.each([
  [[], {}, "name is empty"],
  [["true", "a\0b"], {}, "NUL"],
  [["true"], { maxBytes: 10 }, "at least 1 MB"],
  [["true"], { env: { QUEUESCOPE_LIBRARY: "/missing.so" } }, "/missing.so"],
])("record(%j, %j) is refused and leaves nothing behind", async (command, options, cause) => {
  const cwd = scratchFolder();
  const error = await record(command, { cwd, ...options }).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(CaptureError);
  expect(error.message).toContain(cause);
  expect(readdirSync(cwd)).toEqual([]);
});
