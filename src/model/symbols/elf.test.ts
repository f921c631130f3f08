import { closeSync, openSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { scratchFolder } from "../../../test/support/paths.js";
import { run } from "../../../test/support/run.js";
import { stacksProgram } from "../../../test/support/stacks.js";
import { ElfFile } from "./elf.js";

function read(bytes: Buffer, addresses: number[], path = join(scratchFolder(), "file")) {
  writeFileSync(path, bytes);
  const fd = openSync(path, "r");
  const file = new ElfFile(fd, bytes.length);
  const found = { buildId: file.buildId(), functions: file.functionsAt(addresses) };
  closeSync(fd);
  return found;
}

test("the build id and a function's extent are those that binutils reads", () => {
  const program = stacksProgram("sites.c");
  const [, start, size] = /^(\w+) (\w+) T main$/m.exec(run(["nm", "-S", program]).stdout) ?? [];
  const [first, end] = [Number(`0x${start}`), Number(`0x${start}`) + Number(`0x${size}`)];
  const { buildId, functions } = read(readFileSync(program), [end, first, end - 1]);
  expect(run(["readelf", "-n", program]).stdout).toContain(`Build ID: ${buildId}\n`);
  expect([first, end - 1, end].map((address) => functions.get(address) === "main")).toEqual([true, true, false]);
});

test("a damaged file is read without an error", () => {
  const whole = readFileSync(stacksProgram("sites.c"));
  const path = join(scratchFolder(), "file");
  // The headers lie at the two ends.
  const changes = fc.array(fc.tuple(fc.integer({ min: -2600, max: 1000 }), fc.nat(255)), {
    maxLength: 400,
    size: "max",
  });
  const isRead = (edits: [number, number][], length: number) => {
    const bytes = Buffer.from(whole);
    for (const [at, value] of edits) bytes[(at + bytes.length) % bytes.length] = value;
    expect(read(bytes.subarray(0, length), [0x1200], path).buildId).toMatch(/^[0-9a-f]*$/);
  };
  fc.assert(fc.property(changes, fc.nat(whole.length * 4), isRead), { seed: 1, numRuns: 300 });
});
