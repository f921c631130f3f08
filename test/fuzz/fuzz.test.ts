import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { unpackFixture } from "../support/fixture.js";
import { root, scratchFolder } from "../support/paths.js";

const cases = Number(process.env.QUEUESCOPE_FUZZ_CASES ?? 400);
const firstSeed = process.env.QUEUESCOPE_FUZZ_SEED ?? "1";
// A loop without end runs into the limit on processor time, which other programs' load does not use up.
const processorSeconds = Math.ceil(120 + cases / 2);
const limitMs = processorSeconds * 5000;

// A stored launch holds no trace.
const fixtures = readdirSync(join(root, "test/fixtures"))
  .flatMap((name) => /^(.*)\.tar\.gz$/.exec(name)?.[1] ?? [])
  .filter((name) => !name.includes("launch"));

test.for(fixtures)("spoilt copies of %s are read in bounded memory and time", { timeout: limitMs + 10_000 }, (name) => {
  const node = [
    process.execPath,
    "--max-old-space-size=200",
    "--import",
    "tsx",
    join(root, "test/fuzz/fuzz-reader.ts"),
  ];
  const folders = [unpackFixture(name, scratchFolder()), scratchFolder()];
  const { status, stdout, stderr } = spawnSync(
    "prlimit",
    ["--data=1000000000", `--cpu=${processorSeconds}`, ...node, ...folders, firstSeed, `${cases}`],
    {
      cwd: root,
      encoding: "utf8",
      timeout: limitMs,
      killSignal: "SIGKILL",
      maxBuffer: 1 << 28,
    },
  );
  const lastLine = stdout.trimEnd().split("\n").at(-1) as string;
  expect(status, `seed ${lastLine}: ${stderr}`).toBe(0);

  const { unnoticedSeeds, ...outcomes } = JSON.parse(lastLine);
  for (const count of Object.values(outcomes)) expect(count).toBeGreaterThan(0);
  // A record's check has 12 bits, so one damaged record in 4,096 passes it.
  expect(unnoticedSeeds.length, `seeds ${unnoticedSeeds}`).toBeLessThanOrEqual(Math.floor(cases / 4096));
});
