import { fileURLToPath } from "node:url";
import { createGenerator, type Schema } from "ts-json-schema-generator";

const inRepository = (path: string): string => fileURLToPath(new URL(`../../${path}`, import.meta.url));

/** The JSON Schemas of what `report`, `diff`, `doctor` and `kernel explain` print. Doc comments become their descriptions. */
export function jsonSchemas(): Record<"Report" | "Diff" | "Diagnosis" | "Explanation", Schema> {
  const generator = createGenerator({
    path: inRepository("src/{index,doctor/diagnosis,kernel/explain/explanation}.ts"),
    tsconfig: inRepository("tsconfig.json"),
    topRef: false,
    sortProps: false,
    // A later version may add fields, and its reports must still pass this schema.
    additionalProperties: true,
    skipTypeCheck: true,
  });
  return {
    Report: generator.createSchema("Report"),
    Diff: generator.createSchema("Diff"),
    Diagnosis: generator.createSchema("Diagnosis"),
    Explanation: generator.createSchema("Explanation"),
  };
}
