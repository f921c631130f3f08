// A program must not be able to tell that it is traced: each scenario prints all that it can observe.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { compile } from "../support/compile.js";
import { root } from "../support/paths.js";
import { callsOf, profile, run } from "../support/run.js";
import { type Runtime, runtimes } from "../support/runtimes.js";

const folder = "test/programs/differential";
const sources = readdirSync(join(root, folder))
  .filter((file) => file.endsWith(".c"))
  .map((file) => join(folder, file));
const program = compile(sources, { name: "differential", flags: ["-lOpenCL", "-ldl"] });
const loading = compile(`${folder}-loading.c`, { flags: ["-ldl"] });
const plugin = compile(`${folder}-loading.c`, { name: "plugin.so", flags: ["-DPLUGIN", "-shared", "-fPIC", "-ldl"] });

const statusAtTheEnd = 23;

function scenariosOf({ name, driver, commandBuffers }: Runtime) {
  // These leave the function's dispatch slot empty, so the bare program crashes.
  const lacksSetProperty = driver === "rusticl" || name.startsWith("PoCL 3.1");
  return [
    "queues",
    ...(lacksSetProperty ? [] : ["set-queue-property"]),
    "profiling",
    "failed-events",
    "commands",
    ...(commandBuffers ? ["command-buffers"] : []),
    "event-callbacks",
    "destructors",
    "destructors-without-wait",
    "process",
    "extensions",
    "random-calls",
  ];
}

/** The program's own call counts are set apart, as polling makes them vary from run to run. */
function observations({ stdout, status, signal }: ReturnType<typeof run>) {
  const countLine = /^#calls (\w+) (\d+)\n/gm;
  const calls = Object.fromEntries([...stdout.matchAll(countLine)].map(([, name, count]) => [name, Number(count)]));
  return { seen: `${stdout.replace(countLine, "")}status ${status}, signal ${signal}\n`, calls };
}

function expectTransparent(command: string[], { env }: Runtime) {
  const bare = run(command, { env });
  expect(bare.status, bare.stderr).toBe(statusAtTheEnd);
  const expected = observations(bare).seen;
  expect(observations(run(command, { env })).seen, "two bare runs").toBe(expected);

  for (const flags of [[], ["--summary"], ["--stacks"], ["--args"]]) {
    const traced = profile(command, { env, flags });
    const { seen, calls } = observations(traced);
    const recorded = Object.fromEntries(
      traced.report.functions.map(({ name }) => [name, callsOf(traced.report, name)]),
    );
    expect.soft(seen, `what the program saw under run ${flags}`).toBe(expected);
    expect.soft(recorded, `the calls recorded by run ${flags}`).toEqual(calls);
    expect.soft(traced.report.losses.map(({ reason }) => reason)).not.toContain("damaged-records");
  }
}

describe.each(runtimes)("a traced program sees what a bare one does on $name", (runtime) => {
  test.each(scenariosOf(runtime))("%s", (scenario) => expectTransparent([program, runtime.driver, scenario], runtime));

  test("dynamic loading", () => expectTransparent([loading, runtime.loader, plugin], runtime));
});
