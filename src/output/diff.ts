import type { Diff } from "../diff/shape.js";
import { diffHeadline, diffSections } from "./diff-sections.js";
import type { FormatOptions } from "./formats.js";
import { plainJson } from "./json.js";
import { joinBlocks, literal, markdownBody } from "./markdown.js";
import { dataWithoutFolders } from "./private-text.js";
import { layOutText } from "./text.js";

const asText = (diff: Diff, options: FormatOptions) =>
  layOutText(diffHeadline(diff), diffSections(diff, options), options.columns);

const isVerdict = (cell: string, title: string) => title === "Verdict" && /faster|slower|FAILS/.test(cell);

/** For a comment on a pull request: small headings, and the long table of API calls folded away unless it fails. */
function asMarkdown(whole: Diff, options: FormatOptions): string {
  const diff = { ...whole, warnings: dataWithoutFolders(whole.warnings), findings: dataWithoutFolders(whole.findings) };
  const foldsCalls = !diff.rows.some(({ kind, fails }) => kind === "function" && fails);
  const blocks = diffSections(diff, options).flatMap((section) => {
    const { title } = section;
    const body = markdownBody(section, isVerdict);
    if (title === "API calls" && foldsCalls) return [`<details><summary>${title}</summary>`, ...body, "</details>"];
    return [title && `#### ${literal(title)}`, ...body];
  });
  return joinBlocks([`### queuescope: ${literal(diffHeadline(diff))}`, ...blocks]);
}

const formatters = { text: asText, json: plainJson, markdown: asMarkdown };

export type DiffFormat = keyof typeof formatters;

/** The whole output, with its final line break. JSON always holds every row. */
export const formatDiff = (diff: Diff, format: DiffFormat, options: FormatOptions = {}): string =>
  formatters[format](diff, options);
