import { expect, test } from "vitest";
import { kernelRow, reportWith } from "../../../test/support/sample-report.js";
import { formatReport } from "../../output/formats.js";

test("an unrolled replay is not counted on top of its steps, and a whole one counts", () => {
  const replays = [
    { name: "command buffer 1", totalNs: 31e7, spans: { marker: 0, unrolled: 10 } },
    { name: "command buffer 2", totalNs: 1e8, spans: { marker: 10, unrolled: 0 } },
  ];
  const report = reportWith({
    commands: [
      kernelRow("step", 30, 3e8),
      ...replays.map(({ name, totalNs }) => kernelRow(name, 10, totalNs, { kind: "command-buffer" })),
    ],
    commandBuffers: replays.map(({ name, spans }) => ({
      ...{ process: 0, name, revision: "0.9.0", replays: 10, contents: [] },
      spans: { event: 0, dependencies: 0, ...spans },
    })),
  });
  const text = formatReport(report, "text");
  expect(text).toContain("Commands on Test GPU: 400 ms in 40 commands");
  expect(text).toMatch(
    /command buffer 1 +10 +310 ms +- .*\n +step +30 +300 ms +75\.0%.*\n +command buffer 2 .* 25\.0%/,
  );
  expect(text).toContain("count an unrolled replay's steps");
});
