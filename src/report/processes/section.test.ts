import { expect, test } from "vitest";
import { processRow, reportWith } from "../../../test/support/sample-report.js";
import { formatReport } from "../../output/formats.js";
import type { ProcessEnd, ProcessRow } from "./rows.js";

const text = (processes: ProcessRow[]) => formatReport(reportWith({ processes, wallNs: 5e9 }), "text");

test.each([
  ["device", { deviceNs: 3, apiNs: 1 }, { deviceNs: 2, apiNs: 0 }],
  ["API", { deviceNs: 0, apiNs: 3 }, { deviceNs: 0, apiNs: 2 }],
])("the program whose processes have the most %s time leads the headline", (_, launcher, rank) => {
  const app = processRow({ program: "app", ...rank });
  expect(text([processRow({ program: "mpirun", ...launcher }), app, app])).toMatch(
    /^queuescope: app and 1 other program:/,
  );
});

test("the time inside an open call is given only where the wall time ends with the process", () => {
  const stuck = (how: ProcessEnd["how"], rank: number | null = null) =>
    processRow({
      rank,
      end: { how, exitCode: null, signal: null },
      openCalls: [{ tid: 1, function: "clFinish", sinceStartNs: 1e8 }],
    });
  for (const known of [[stuck("running")], [stuck("running"), processRow()], [stuck("signal")]]) {
    expect(text(known)).toMatch(/Inside +For +Entered at.*\n.*clFinish +4\.90 s +100 ms/);
  }
  for (const unknown of [[stuck("abrupt")], [stuck("signal"), processRow()], [stuck("signal", 3)]]) {
    expect(text(unknown)).toMatch(/Inside +Entered at.*\n.*clFinish +100 ms/);
  }
});
