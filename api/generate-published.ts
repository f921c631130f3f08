import { reportSchema } from "./generate-schema.js";

/** The text of each file that is generated for users from the source, by its path in the repository. */
export function publishedFiles(): [path: string, text: string][] {
  return [["schema/report.schema.json", `${JSON.stringify(reportSchema(), null, 2)}\n`]];
}
