// What the formats that are made for sharing leave out: build options, build logs and the names of folders.

import { win32 } from "node:path";
import { variantInText } from "../model/objects/variants.js";
import type { Loss } from "../model/terms.js";
import type { Report } from "../report/report.js";

const absoluteFolders = /(?<![\w.…<>)\]/])(?:(?:~|\.\.?)?\/|[A-Za-z]:[/\\])(?:[^\s/\\<>"]+[/\\])+/g;
/** clang names a lambda's type after its place, as in `(lambda at src/solve.cpp:12:3)`. */
const foldersInTypeName = /(?<=\((?:lambda|unnamed|anonymous)[a-z ]* at ).*?\/(?=[^/]*:\d+:\d+\))/g;
/** A loss's message ends in a list, whose paths may be relative and may hold spaces and commas. */
const foldersInList = /(^|, ).*?[/\\](?=[^/\\]*(?:, \/|$))/gs;

/** It also drops the label of a kernel's variant, which is made of build options. */
export const withoutFolders = (text: string) =>
  text.replace(variantInText, " ‹…›").replace(foldersInTypeName, "…/").replace(absoluteFolders, "…/");

export const lossWithoutFolders = (loss: Loss): Loss => ({
  ...loss,
  message: loss.message.replace(/(?<=: ).*/s, (list) => list.replace(foldersInList, "$1…/")),
});

/** A copy of plain data. It looks at every text, so that a field that is added later is covered too. */
export function dataWithoutFolders<Data>(data: Data): Data {
  return JSON.parse(JSON.stringify(data), function (this: { program?: string }, key, value) {
    if (typeof value !== "string") return value;
    if (key === "variant") return `program ${this.program?.slice(0, 8) ?? "unknown"}`;
    // Windows' rules take both kinds of slash.
    return key === "file" || key === "module" ? win32.basename(value) : withoutFolders(value);
  });
}

const logLeftOut = "The log is left out, as it can hold source code. The text report has it.";

export const shareableReport = (report: Report): Report =>
  dataWithoutFolders({
    ...report,
    builds: report.builds?.map((build) => ({ ...build, options: "", log: build.log && logLeftOut })) ?? null,
    losses: report.losses.map(lossWithoutFolders),
  });
