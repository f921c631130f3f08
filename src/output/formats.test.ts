import { readFileSync } from "node:fs";
import { Ajv } from "ajv";
import { describe, expect, test } from "vitest";
import { fullReport, kernelRow, reportWith } from "../../test/support/sample-report.js";
import type { Report } from "../report/report.js";
import { formatReport, type ReportFormat, reportFormats } from "./formats.js";
import { shareableReport } from "./private-text.js";

const hostile = "=cmd|' /C calc'!A0,\"q\" `x` </script><!-- \u001b[2J\u009b31m\r\n\u202egnp\u2028[a](http://b) \ud800";

function csvRecords(report: Report) {
  const lines = formatReport(report, "csv").split("\r\n");
  expect(lines.pop()).toBe("");
  const [titles, ...rows] = lines.map((line) =>
    [...`${line},`.matchAll(/(?:"((?:[^"]|"")*)"|([^",]*)),/gy)].map(
      ([, quoted, bare]) => quoted?.replaceAll('""', '"') ?? bare,
    ),
  );
  for (const row of rows) expect(row).toHaveLength(titles.length);
  return rows.map((row) => Object.fromEntries(row.map((field, column) => [titles[column], field])));
}

test.each(reportFormats)("%s holds nothing that a terminal would act on", (format) => {
  const output = formatReport(fullReport(hostile), format, { stages: true });
  expect(output).toContain("gnp");
  expect(output.replaceAll(format === "csv" ? "\r\n" : "\n", "")).not.toMatch(/[\p{C}\p{Zl}]/u);
});

test("an unknown format is named", () => {
  expect(() => formatReport(reportWith(), "toString" as ReportFormat)).toThrow(/"toString": choose from text, json/);
});

describe("json", () => {
  const schemaText = readFileSync(new URL("../../schema/report.schema.json", import.meta.url), "utf8");
  const validate = new Ajv({ allowUnionTypes: true }).compile(JSON.parse(schemaText));
  const json = (report: Report) => JSON.parse(formatReport(report, "json"));

  test("keeps every name whole, beside the demangled one", () => {
    expect(json(fullReport(hostile))).toMatchObject(fullReport(hostile));
    expect(formatReport(fullReport(hostile), "json")).not.toMatch(/<\/script|<!--/);
    const { commands, commandBuffers } = json(fullReport("_Z3addPfS_"));
    expect(commands[0].displayName).toBe("add(float*, float*)");
    expect(commandBuffers[0].contents[1].displayName).toBe("add(float*, float*)");
  });

  test("the schema accepts reports, also with fields that it does not know", () => {
    const later = json(fullReport());
    later.added = later.commands[0].added = 1;
    for (const report of [json(fullReport()), json(reportWith({ processes: [] })), later]) {
      validate(report);
      expect(validate.errors).toBeNull();
    }
  });

  test("the schema requires, types and describes every field", () => {
    const report = json(fullReport());
    const unchecked: string[] = [];
    const visit = (holder: Record<string, unknown>) => {
      for (const [key, value] of Object.entries(holder)) {
        for (const wrong of [undefined, [["wrong"]]]) {
          holder[key] = wrong;
          if (validate(report)) unchecked.push(key);
        }
        holder[key] = value;
        if (value && typeof value === "object") visit(value as Record<string, unknown>);
      }
    };
    visit(report);
    expect(unchecked).toEqual([]);

    const fields: { description?: string }[] = [];
    JSON.parse(schemaText, (key, value) => {
      if (key === "properties") fields.push(...Object.values<object>(value));
      return value;
    });
    expect(fields.length).toBeGreaterThan(100);
    expect(fields.filter(({ description }) => !description)).toEqual([]);
  });
});

describe("csv", () => {
  test("is one rectangular table of plain numbers, with losses and notes", () => {
    const records = csvRecords(fullReport());
    const first = (section: string) => records.find((record) => record.section === section);
    expect(first("run")).toMatchObject({ totalNs: "1500000000" });
    expect(first("function")).toMatchObject({ name: "clFinish", count: "10", totalNs: "800000000" });
    expect(first("command")).toMatchObject({ displayName: "gemm<float, 16>(float*, float*)", queuedNs: "200000" });
    expect(first("clock")).toMatchObject({ offsetNs: "-1800000000000000001", driftPpm: "-3.5" });
    expect(first("loss")).toMatchObject({ name: "unfinished-commands", count: "2" });
    expect(first("note")).toMatchObject({ name: "wall-clock" });
    expect(records.find(({ name }) => name === "stuck")).toMatchObject({ timed: "0", totalNs: "", runningNs: "" });
  });

  test.each([hostile, "+1", "-1+1", "@SUM(A1)", "  =1", "\t=1"])("no cell runs %j as a formula", (name) => {
    const fields = csvRecords(fullReport(name)).flatMap(Object.values);
    expect(fields.filter((field) => /^\s*[=+\-@]/.test(field) && !/^-[\d.]+$/.test(field))).toEqual([]);
  });

  test.each(["a;=1+1;b", 'a; "@SUM(A1)'])("nor where a spreadsheet splits %j on semicolons", (name) => {
    const csv = formatReport(fullReport(name), "csv");
    expect(csv).toContain("a;'");
    expect(csv).not.toMatch(/;[\s"]*[=+\-@]/);
  });

  test("quotes and commas survive", () => {
    expect(csvRecords(fullReport('a,"b"')).find(({ section }) => section === "command")?.name).toBe('a,"b"');
  });
});

describe("markdown", () => {
  test("has the text report's sections, with every column", () => {
    const markdown = formatReport(fullReport("gemm"), "markdown", { details: true });
    const text = formatReport(shareableReport(fullReport("gemm")), "text", { columns: 200, details: true });
    expect(markdown.match(/(?<=^## ).+/gm)).toEqual(text.match(/^\S.+/gm)?.slice(1));
    expect(markdown).toContain("| Function | Calls | Errors | Total | Share | Mean | Min | p50 | p99 | Max |\n| :-- |");
  });

  test("a name is never markup", () => {
    const commands = [kernelRow("a|b `c` </script> *d* _e_ f_g [h](http://i) \\", 1, 10)];
    expect(formatReport(reportWith({ commands }), "markdown")).toContain(
      String.raw`| a\|b \`c\` &lt;/script&gt; \*d\* \_e\_ f_g \[h\](http\://i) \\ | 1 |`,
    );
  });
});
