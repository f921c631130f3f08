import { constants, enums, flags, records, tables } from "./trace-layout.js";

interface Field {
  type: string;
  name: string;
  length: number | null;
  offset: number;
}

interface Layout {
  name: string;
  fields: Field[];
  bytes: number;
  isRecord: boolean;
  hasTail: boolean;
}

const scalars: Record<string, { bytes: number; c: string }> = {
  char: { bytes: 1, c: "char" },
  u8: { bytes: 1, c: "uint8_t" },
  u16: { bytes: 2, c: "uint16_t" },
  u32: { bytes: 4, c: "uint32_t" },
  i32: { bytes: 4, c: "int32_t" },
  u64: { bytes: 8, c: "uint64_t" },
};

const snake = (name: string): string => name.replace(/(?<=.)[A-Z]/g, "_$&").toLowerCase();
export const shout = (name: string): string => snake(name).toUpperCase();

export function layOut(): Layout[] {
  const layouts: Layout[] = [];
  const add = (name: string, text: string, isRecord: boolean): void => {
    let bytes = 0;
    const fields = [...text.matchAll(/(\w+) (\w+)(?:\[(\d+)\])?/g)].map(([, type, field, length]) => {
      const offset = bytes;
      const element = scalars[type] ?? layouts.find((layout) => layout.name === type);
      bytes += element.bytes * Number(length ?? 1);
      return { type, name: field, length: length ? Number(length) : null, offset };
    });
    layouts.push({ name, fields, bytes, isRecord, hasTail: text.endsWith("…") });
  };
  for (const [name, text] of Object.entries(tables)) add(name, text, false);
  for (const [name, text] of Object.entries(records)) {
    const isExtended = enums.RecordType.indexOf(name) >= constants.extendedType;
    add(`${name}Record`, `u32 head, ${isExtended ? "u32 type, " : ""}${text}`, true);
  }
  return layouts;
}

function namedValues(): [string, [string, number][]][] {
  const counted = (members: string[], value: (index: number) => number): [string, number][] =>
    members.map((member, index) => [member, value(index)]);
  return [
    ...Object.entries(enums).map(([name, members]) => [name, counted(members, (index) => index)]),
    ...Object.entries(flags).map(([name, set]) => [name, counted(set.members, (bit) => 1 << (set.firstBit + bit))]),
  ] as [string, [string, number][]][];
}

function cStruct({ name, fields, bytes, isRecord, hasTail }: Layout): string {
  const members = fields.map(({ type, name: field, length }) => {
    return `  ${scalars[type]?.c ?? `struct ${snake(type)}`} ${snake(field)}${length ? `[${length}]` : ""};\n`;
  });
  const packing = isRecord ? "__attribute__((packed, aligned(4), may_alias)) " : "";
  return `struct ${packing}${snake(name)} {\n${members.join("")}${hasTail ? "  uint32_t tail[];\n" : ""}};
_Static_assert(sizeof(struct ${snake(name)}) == ${bytes}, "stored size");\n`;
}

export function layoutInC(): string {
  return [
    "#pragma once\n#include <stdint.h>\n",
    ...Object.entries(constants).map(([name, value]) => `#define ${shout(name)} ${value}u`),
    "",
    ...namedValues().map(([name, members]) => {
      const lines = members.map(([member, value]) => `  ${shout(name)}_${shout(member)} = ${value},\n`);
      return `enum ${snake(name)} {\n${lines.join("")}};\n`;
    }),
    ...layOut().map(cStruct),
  ].join("\n");
}

export const constantObject = (name: string, members: [string, number][]): string =>
  `export const ${name} = { ${members.map(([member, value]) => `${member}: ${value}`).join(", ")} } as const;`;

export function layoutInTypeScript(): string {
  const offsets = ({ name, fields, bytes }: Layout): string =>
    constantObject(`${name}Layout`, [
      ...fields.map((field): [string, number] => [field.name, field.offset]),
      ["size", bytes],
    ]);
  return [
    ...Object.entries(constants).map(([name, value]) => `export const ${name} = ${value};`),
    "",
    ...namedValues().map(([name, members]) => constantObject(name, members)),
    "\n// Offsets and sizes in bytes.",
    ...layOut().map(offsets),
    "\n/** By RecordType. */",
    `export const shortestRecordBytes = [${enums.RecordType.map((type) => (type === "none" ? "Infinity" : `${type}RecordLayout.size`)).join(", ")}];`,
    "",
  ].join("\n");
}
