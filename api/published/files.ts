import { commandsPage } from "./commands-page.js";
import { jsonPage } from "./json-page.js";
import { recordsPage } from "./records-page.js";
import { jsonSchemas } from "./schema.js";
import { tablesPage } from "./tables-page.js";

/** The text of each file that is generated for users from the source, by its path in the repository. */
export function publishedFiles(): [path: string, text: string][] {
  const schemas = jsonSchemas();
  return [
    ["schema/report.schema.json", `${JSON.stringify(schemas.Report, null, 2)}\n`],
    ["docs/reference/commands.md", commandsPage()],
    ["docs/reference/json.md", jsonPage(schemas)],
    ["docs/reference/tables.md", tablesPage()],
    ["docs/reference/records.md", recordsPage()],
  ];
}
