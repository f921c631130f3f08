import { readFileSync } from "node:fs";
import ts from "typescript";
import { layOut } from "../generate-layout.js";
import { constants, enums, flags, records, tables } from "../trace-layout.js";
import { code, oneLine, page, table } from "./markdown.js";

/** The comment above each property of the objects in trace-layout.ts, by a key such as "records.call". */
function layoutComments(): Map<string, string> {
  const text = readFileSync(new URL("../trace-layout.ts", import.meta.url), "utf8");
  const source = ts.createSourceFile("trace-layout.ts", text, ts.ScriptTarget.Latest);
  const comments = new Map<string, string>();
  for (const statement of source.statements.filter(ts.isVariableStatement)) {
    const [{ name, initializer }] = statement.declarationList.declarations;
    if (!initializer || !ts.isObjectLiteralExpression(initializer)) continue;
    for (const property of initializer.properties) {
      const lines = text.slice(property.pos, property.getStart(source)).replace(/^ *\/\/ ?/gm, "");
      comments.set(`${name.getText(source)}.${property.name?.getText(source)}`, lines.trim());
    }
  }
  return comments;
}

export function recordsPage(): string {
  const comments = layoutComments();
  const about = (key: string): string => comments.get(key) ?? "";
  const numbered = (names: string[], value: (position: number) => number): string =>
    names.map((name, position) => `${value(position)} ${code(name)}`).join(", ");

  const structures = layOut()
    .filter(({ name }) => name in tables)
    .flatMap(({ name, bytes, fields }) => [
      `### ${name}`,
      `${bytes} bytes. ${about(`tables.${name}`)}`,
      `Offsets: ${fields.map(({ name, offset }) => `${offset} ${code(name)}`).join(", ")}.`,
      code(oneLine(tables[name as keyof typeof tables])),
    ]);
  const recordRows = enums.RecordType.flatMap((name, type) => {
    const fields = records[name as keyof typeof records];
    return fields ? [[`${type}`, code(name), code(fields), about(`records.${name}`)]] : [];
  });
  const codeRows = Object.entries(enums)
    .filter(([name]) => name !== "RecordType")
    .map(([name, members]) => [name, numbered(members, (position) => position), about(`enums.${name}`)]);
  const flagRows = Object.entries(flags).map(([name, { firstBit, members }]) => [
    name,
    numbered(members, (position) => 2 ** (firstBit + position)),
    about(`flags.${name}`),
  ]);
  const constantRows = Object.entries(constants).map(([name, value]) => [
    code(name),
    `${value}`,
    about(`constants.${name}`),
  ]);
  return page("Trace records", "api/trace-layout.ts", [
    "[The trace format](../trace-format.md) says how these parts make a file.",
    "## Records",
    "The fields follow the record's first word, and its type word if it has one. `…` marks a tail of further words.",
    table(["Type", "Name", "Fields", "Meaning"], recordRows),
    "## Structures",
    ...structures,
    "## Codes",
    table(["Name", "Values", "Meaning"], codeRows),
    "## Flags",
    table(["Name", "Bits", "Meaning"], flagRows),
    "## Constants",
    table(["Name", "Value", "Meaning"], constantRows),
  ]);
}
