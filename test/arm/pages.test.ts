// qemu maps a file from any multiple of 4 KiB, which a kernel with larger pages would refuse. So the chunks are checked.
import { describe, expect, test } from "vitest";
import { listChunks } from "../../src/format/chunk-reader.js";
import { withTraceFile } from "../../src/format/trace-file.js";
import { limitsProgram, lossesOf, quietDriver, traceBytes, traced, traceFiles } from "../support/limits.js";
import { commandRow } from "../support/run.js";
import { largePageLinker } from "./set-up.js";

describe.each([16384, 65536])("with pages of %d bytes", (pageBytes) => {
  async function launch(count: number, maxBytes?: number) {
    const program = limitsProgram([`-Wl,--dynamic-linker=${largePageLinker}`]);
    const env = { ...quietDriver(), QEMU_PAGESIZE: String(pageBytes) };
    const result = await traced([program, "launch", String(count), "100"], { env, maxBytes, sample: 1 });
    const chunks = withTraceFile(traceFiles(result.folder)[0], (fd, header) => listChunks(fd, header, false));
    expect([result.exitCode, chunks.length > 3]).toEqual([0, true]);
    expect(chunks.filter(({ offset, bytes }) => offset % pageBytes || bytes % pageBytes)).toEqual([]);
    expect(commandRow(result.report, "work")).toMatchObject({ count, timed: count });
    return result;
  }

  test("chunks are whole pages", async () => expect((await launch(5000)).report.losses).toEqual([]));

  test("so is the last one below --max-size", async () => {
    const { folder, report } = await launch(10_000, 1_001_000);
    expect(lossesOf(report)).toEqual({ "timeline-stopped": 1 });
    expect(traceBytes(folder)).toBeLessThanOrEqual(1_001_000);
  });
});
