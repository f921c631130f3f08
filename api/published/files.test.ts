import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { root } from "../../test/support/paths.js";
import { publishedFiles } from "./files.js";

test.each(publishedFiles())("%s is what `npm run generate` writes", (path, text) => {
  expect(readFileSync(join(root, path), "utf8")).toBe(text);
});
