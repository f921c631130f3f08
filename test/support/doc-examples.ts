import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./paths.js";

export const docPage = (name: string) => readFileSync(join(root, "docs", name), "utf8");

/** The page's fenced blocks of one language, in order. */
export const docExamples = (name: string, language: string) =>
  [...docPage(name).matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\`$`, "gms"))].map(([, code]) => code);
