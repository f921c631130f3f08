import type { Schema } from "ts-json-schema-generator";
import { code, page, table } from "./markdown.js";

const nameOf = (reference: string): string => reference.replace("#/definitions/", "");

/** A link for an object, and the type itself for anything simpler. */
function typeText(schema: Schema, definitions: Record<string, Schema>): string {
  const inner = (part: unknown): string => typeText(part as Schema, definitions);
  if (schema.$ref) {
    const name = nameOf(schema.$ref);
    return definitions[name].properties ? `[${name}](#${name.toLowerCase()})` : inner(definitions[name]);
  }
  if (schema.anyOf) return schema.anyOf.map(inner).join(" or ");
  if (schema.enum) return schema.enum.map((value) => code(String(value))).join(", ");
  if (schema.const !== undefined) return code(String(schema.const));
  if (schema.items) return `list of ${inner([schema.items].flat()[0])}`;
  if (schema.properties) return `object with ${Object.keys(schema.properties).map(code).join(", ")}`;
  return [schema.type].flat().join(" or ");
}

function objectBlocks(heading: string, schema: Schema, definitions: Record<string, Schema>): (string | undefined)[] {
  const rows = Object.entries(schema.properties as Record<string, Schema>).map(([name, field]) => [
    code(name),
    typeText(field, definitions) + (schema.required?.includes(name) ? "" : ", or absent"),
    field.description ?? "",
  ]);
  return [heading, schema.description, table(["Field", "Type", "Meaning"], rows)];
}

/** `schemas` are by the name of their root type. An object that several share is described under the first. */
export function jsonPage(schemas: Record<string, Schema>): string {
  const described = new Set<string>();
  const blocks = Object.entries(schemas).flatMap(([root, schema]) => {
    const definitions = schema.definitions as Record<string, Schema>;
    const objects = Object.entries(definitions).filter(([name, { properties }]) => properties && !described.has(name));
    for (const [name] of objects) described.add(name);
    return [
      ...objectBlocks(`## ${root}`, schema, definitions),
      ...objects.flatMap(([name, object]) => objectBlocks(`### ${name}`, object, definitions)),
    ];
  });
  return page("JSON fields", "the doc comments of these types in src", [
    "`report` and `run` print a [Report](#report), `diff` and `compare` a [Diff](#diff), `doctor` a " +
      "[Diagnosis](#diagnosis), and `kernel explain` an [Explanation](#explanation). A name that ends in `Ns` is in nanoseconds.",
    ...blocks,
  ]);
}
