import { mkdirSync, writeFileSync } from "node:fs";
import { generatedFiles } from "./generated-files.js";

function write(files: [path: string, text: string][]): void {
  for (const [path, text] of files) {
    const file = new URL(`../${path}`, import.meta.url);
    mkdirSync(new URL(".", file), { recursive: true });
    writeFileSync(file, text);
  }
}

write(generatedFiles());
// The published files are made from src/, which imports what was just written.
const { publishedFiles } = await import("./published/files.js");
write(publishedFiles());
