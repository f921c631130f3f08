import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import * as layout from "../../src/format/generated/layout.js";
import { summarize } from "../../src/report/summarize.js";
import { copyOf, recordsOf } from "../fuzz/mutations.js";
import { unpackFixture } from "../support/fixture.js";
import { lossesOf, traceFiles } from "../support/limits.js";
import { scratchFolder } from "../support/paths.js";
import { callsOf, commandRow, queuescope } from "../support/run.js";

const { RecordType, headerLayout } = layout;

/** The fixture's processes are, in order: one that aborts, one that replays, one that polls and one of totals only. */
function fixture(process: number) {
  const folder = unpackFixture("opencl-v1", scratchFolder());
  const path = traceFiles(folder).sort()[process];
  const bytes = readFileSync(path);
  const read = (spoilt: Uint8Array) => {
    writeFileSync(path, spoilt);
    return summarize([path]);
  };
  return { folder, path, bytes, read, records: recordsOf(copyOf(bytes)), whole: summarize([path]) };
}

const isCall = ({ type }: { type: number }) => type === RecordType.call || type === RecordType.longCall;
const isCounted = ({ type }: { type: number }) => type !== RecordType.chunk;

test("a cut anywhere among the records keeps those before it, and counts the others", () => {
  const { bytes, records, read } = fixture(1);
  const cuts = records.flatMap(({ at, length }) => [at * 4, (at + length) * 4 - 1]);
  for (const cut of [headerLayout.size + 8000, layout.chunksOffset - 1, ...cuts]) {
    const report = read(bytes.subarray(0, cut));
    const kept = records.filter(({ at, length }) => (at + length) * 4 <= cut);
    expect(report.processes[0].calls).toBe(kept.filter(isCall).length);
    expect(lossesOf(report)["damaged-records"]).toBe(records.filter(isCounted).length - kept.filter(isCounted).length);
  }
});

test("a flipped bit in any record costs that record alone, and is counted", () => {
  const { bytes, records, read, whole } = fixture(1);
  for (const [index, record] of records.entries()) {
    const spoilt = Buffer.from(bytes);
    // The check catches every flip of one of a word's top 12 bits.
    spoilt[(record.at + (index % record.length)) * 4 + 3] ^= 1 << (index % 8);
    const report = read(spoilt);
    expect(report.processes[0].calls).toBe(whole.processes[0].calls - Number(isCall(record)));
    expect(lossesOf(report)["damaged-records"]).toBe(1);
  }
});

test.each([0, 255])("a page filled with %d costs only the records that it touches", (value) => {
  const { bytes, records, read } = fixture(0);
  const firstPage = Math.floor((records.filter(({ type }) => type === RecordType.chunk)[1].at * 4) / 4096);
  for (const from of [firstPage * 4096, (firstPage + 1) * 4096]) {
    const report = read(Buffer.from(bytes).fill(value, from, from + 4096));
    const lost = records.filter(({ at, length }) => (at + length) * 4 > from && at * 4 < from + 4096);
    expect(report.processes[0].calls).toBe(records.filter(isCall).length - lost.filter(isCall).length);
    expect(lossesOf(report)["damaged-records"]).toBe(lost.filter(isCounted).length);
  }
});

describe("running totals", () => {
  function workEntry(bytes: Buffer) {
    const { size, count } = layout.commandTotalsLayout;
    let at = layout.commandTotalsOffset;
    while (bytes.readUInt32LE(at + count) !== 1000) at += size;
    return at;
  }

  test("an entry with a flipped bit in any field, or none left at all, is dropped and counted", () => {
    const { bytes, read } = fixture(3);
    const at = workEntry(bytes);
    const spoilings = [(copy: Buffer) => copy.fill(0, at, at + layout.commandTotalsLayout.size)];
    for (let field = at; field < at + layout.commandTotalsLayout.check; field += 8) {
      spoilings.push((copy) => copy.fill(copy[field] ^ 1, field, field + 1));
    }
    for (const spoil of spoilings) {
      const report = read(spoil(Buffer.from(bytes)));
      expect(report.commands.map(({ name }) => name)).toEqual(["clEnqueueReadBuffer", "late"]);
      expect(lossesOf(report)).toEqual({ "damaged-records": 1 });
    }
  });

  test("an entry whose process died while updating it is kept", () => {
    const { bytes, read } = fixture(3);
    const at = workEntry(bytes);
    bytes[at + layout.commandTotalsLayout.check]++;
    bytes[at + layout.commandTotalsLayout.count]++;
    expect(commandRow(read(bytes), "work")).toMatchObject({ count: 1001, timed: 1000, unfinished: 1 });
  });
});

test("damage to the unchecked end of a polling loop moves no other record", () => {
  const { bytes, records, read, whole } = fixture(2);
  const [{ at }] = records.filter(({ type }) => type === RecordType.polling);
  bytes[at * 4 + layout.pollingRecordLayout.end + 5] ^= 1;
  const { wallNs, processes, functions, commands, clocks } = whole;
  expect(read(bytes)).toMatchObject({ wallNs, processes, functions, commands, clocks });
});

test.each(["pid", "host", "samples", "end", "stop"] as const)("damage to the header's %s is counted", (field) => {
  const { bytes, read, whole } = fixture(0);
  bytes[headerLayout[field]] ^= 64;
  const report = read(bytes);
  expect(report.processes[0].calls).toBe(whole.processes[0].calls);
  expect(lossesOf(report)).toMatchObject({ "damaged-records": 1 });
});

test("a file that cannot be read is named, and costs the others nothing", () => {
  const { folder, path } = fixture(1);
  writeFileSync(path, "something else");
  const report = summarize([folder]);
  expect(callsOf(report, "clEnqueueNDRangeKernel")).toBe(1103);
  expect(report.losses).toMatchObject([
    { reason: "unreadable-file", count: 1, message: expect.stringContaining(path) },
  ]);
});

describe("report names the cause", () => {
  function expectRefusal(place: string, cause: string) {
    const { status, stdout, stderr } = queuescope(["report", place]);
    expect({ status, stdout, stderr }).toEqual({ status: 1, stdout: "", stderr: `queuescope: ${cause}\n` });
  }

  test("of a missing or empty folder", () => {
    const folder = join(scratchFolder(), "trace");
    expectRefusal(folder, `${folder} does not exist`);
    mkdirSync(folder);
    expectRefusal(folder, `${folder} holds no queuescope trace`);
  });

  test.each([
    ["text", Buffer.from('{"traceEvents": []}')],
    ["a program", readFileSync("/bin/sh")],
    ["an image that starts with zeros", Buffer.concat([Buffer.alloc(100), Buffer.from("data")])],
  ])("of a foreign file: %s", (_, content) => {
    const path = join(scratchFolder(), "other.qst");
    writeFileSync(path, content);
    expectRefusal(path, `${path} is not a queuescope trace`);
  });

  test("of a file that ends inside its header", () => {
    const { path, bytes } = fixture(0);
    writeFileSync(path, bytes.subarray(0, 100));
    expectRefusal(path, `${path} is cut off inside its header`);
  });

  test.each([12, undefined])("of a newer version, even among readable files (length %d)", (length) => {
    const { folder, path, bytes } = fixture(0);
    bytes.writeUInt32LE(4, headerLayout.version);
    writeFileSync(path, bytes.subarray(0, length));
    expectRefusal(folder, `${path} has trace format version 4, but this queuescope reads only up to 3: upgrade it`);
  });
});
