import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./paths.js";

/** The README and every page of the manual, as paths from the repository's root. */
export const manualPages = [
  "README.md",
  ...readdirSync(join(root, "docs"), { recursive: true, encoding: "utf8" }).map((name) => `docs/${name}`),
].filter((path) => path.endsWith(".md"));

export const docPage = (name: string) => readFileSync(join(root, "docs", name), "utf8");

/** The page's fenced blocks of one language, in order. */
export const docExamples = (name: string, language: string) =>
  [...docPage(name).matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\`$`, "gms"))].map(([, code]) => code);
