// The capture library itself under the sanitizers, through the scenarios that stress its lists, events and threads.
import { expect, test } from "vitest";
import { levelZeroProgram } from "../support/level-zero.js";
import { traceOnDriver } from "../support/level-zero-trace.js";
import { libraryBuiltWith } from "../support/library-builds.js";

const scenarios = {
  "ze-scenarios": "rerun reset-in-list recycled counter-pool",
  "ze-capture":
    "hasty reset-while-gated two-queues own-queries overlapping contested churn unwaited threads thread-destructors",
  "ze-intel": "held-back never-reset resets printing",
  "ze-replays": "on-queue in-one-call",
  "ze-graphs": "pointers",
};

test.each(["address,undefined", "thread"])("Level Zero capture is clean under -fsanitize=%s", (sanitizers) => {
  const flags = [`-fsanitize=${sanitizers}`, "-fno-sanitize-recover=all"];
  const options = {
    env: { QUEUESCOPE_LIBRARY: libraryBuiltWith(flags[0]), ASAN_OPTIONS: "detect_leaks=0" },
    settings: { STRICT_SIGNALS: 0, ALLOW_REEXECUTE: 1, SURVIVE_MISUSE: 1 },
  };
  for (const [program, names] of Object.entries(scenarios)) {
    for (const name of names.split(" ")) {
      const { status, stderr, report } = traceOnDriver([levelZeroProgram(program, flags), name], options);
      expect(status, `${name}: ${stderr}`).toBe(0);
      expect(report.commands.length).toBeGreaterThan(0);
    }
  }
});
