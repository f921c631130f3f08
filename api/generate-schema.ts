import { fileURLToPath } from "node:url";
import { createGenerator, type Schema } from "ts-json-schema-generator";

const inRepository = (path: string): string => fileURLToPath(new URL(`../${path}`, import.meta.url));

/** The JSON Schema of the `Report` that the library exports. Doc comments become its descriptions. */
export function reportSchema(): Schema {
  return createGenerator({
    path: inRepository("src/index.ts"),
    tsconfig: inRepository("tsconfig.json"),
    topRef: false,
    sortProps: false,
    // A later version may add fields, and its reports must still pass this schema.
    additionalProperties: true,
    skipTypeCheck: true,
  }).createSchema("Report");
}
