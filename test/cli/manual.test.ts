// The README and the manual lead only to places that exist, and so do the comments that name a page.
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { manualPages } from "../support/doc-examples.js";
import { root } from "../support/paths.js";

const prose = (page: string) => readFileSync(join(root, page), "utf8").replace(/^```.*?^```$/gms, "");

const linksOf = (page: string) => [...prose(page).matchAll(/\]\((?!https?:)([^)]+)\)/g)].map(([, link]) => link);

/** The ids that GitHub gives to a page's headings. */
const anchorsOf = (page: string) =>
  [...prose(page).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

function resolves(page: string, link: string) {
  const [path, anchor] = link.split("#");
  const target = path ? join(dirname(page), path) : page;
  return existsSync(join(root, target)) && (!anchor || anchorsOf(target).includes(anchor));
}

test("the check sees a missing page and a missing anchor", () => {
  const links = ["docs/running.md#pausing", "#limits", "docs/gone.md", "docs/running.md#gone", "#gone"];
  expect(links.map((link) => resolves("README.md", link))).toEqual([true, true, false, false, false]);
});

test.each(manualPages)("the links of %s resolve", (page) => {
  expect(linksOf(page).filter((link) => !resolves(page, link))).toEqual([]);
});

test("the README lists every page", () => {
  expect(linksOf("README.md")).toEqual(expect.arrayContaining(manualPages.filter((page) => page !== "README.md")));
});

test("the pages that the source names exist", () => {
  const search = ["-rhoE", "docs/[a-z/-]+\\.md(#[a-z-]+)?", "api", "bench", "include", "native", "scripts", "src"];
  const named = execFileSync("grep", search, { cwd: root, encoding: "utf8" }).trim().split("\n");
  expect(named.filter((link) => !resolves("README.md", link))).toEqual([]);
});
