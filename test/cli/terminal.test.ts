import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { compile } from "../support/compile.js";
import { scratchFolder } from "../support/paths.js";
import { cli, run } from "../support/run.js";
import { scriptedOpencl } from "../support/scripted-opencl.js";

const work = `${compile("test/programs/scripted-work.c", { flags: ["-lOpenCL"] })} gemm:10:3`;
const ESCAPE = "\x1b";
const WIPE = `\r${ESCAPE}[K`;

/** Each command, and the progress that it shows. */
const commands = {
  [`run -o a sh -c '${work}; printf unfinished'`]: /^unfinished\r\n<wipe>queuescope: reading the trace, \d+%/,
  [`run -o b ${work}`]: /reading the trace, \d+%/,
  "report a": /^<wipe>queuescope: reading the trace, \d+%/,
  "diff a b": /^<wipe>queuescope: reading the runs, \d+%/,
  "log a --failed": /^<wipe>queuescope: reading the trace, \d+ s/,
  "sql a 'select count(*) from calls'": /^<wipe>queuescope: querying, \d+ s/,
};

/** Runs each command under a clock that gains two seconds at every look, so that all work is long. */
function outputs(wrap: (line: string) => string[], env = {}) {
  const cwd = scratchFolder();
  const clock = join(cwd, "clock.cjs");
  writeFileSync(clock, "let ms = 0; performance.now = () => (ms += 2000);");
  const options = { cwd, env: { ...scriptedOpencl().env, TERM: "xterm", NODE_OPTIONS: `--require ${clock}`, ...env } };
  return Object.keys(commands).map((command) => {
    const { status, stdout } = run(wrap(`${cli} ${command}`), options);
    expect(status, stdout).toBe(0);
    return stdout.replaceAll(WIPE, "<wipe>");
  });
}

test("on a terminal, long work shows its progress and wipes it, and NO_COLOR leaves no other escape", () => {
  const shown = outputs((line) => ["script", "-qec", line, "/dev/null"], { NO_COLOR: "1" });
  for (const [index, progress] of Object.values(commands).entries()) {
    expect(shown[index]).toMatch(progress);
    expect(shown[index]).not.toMatch(/<wipe>queuescope: \w+[ a-z]*, \d+(%| s)(?!<wipe>)/);
    expect(shown[index]).not.toContain(ESCAPE);
  }
});

test("off a terminal there is no progress and no escape", () => {
  const text = outputs((line) => ["sh", "-c", `${line} 2>&1`], { NO_COLOR: undefined }).join("");
  expect(text).toContain("gemm");
  for (const unwanted of [ESCAPE, "\r", "<wipe>", "reading the", "querying"]) expect(text).not.toContain(unwanted);
});
