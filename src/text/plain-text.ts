// Text from a trace or a driver is untrusted: it must never move the cursor, reorder a line or hide itself.
import { createRequire } from "node:module";

/** Controls, invisible formatting (bidirectional overrides among it), lone surrogates and line separators. */
export const unprintable = /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu;

/** Spells out every character that a terminal would act on, as `\x1b` or `\u{202e}`. */
export function plainText(text: string): string {
  return text.replace(unprintable, (character) => {
    const code = character.codePointAt(0) ?? 0;
    return code < 0x100 ? `\\x${code.toString(16).padStart(2, "0")}` : `\\u{${code.toString(16)}}`;
  });
}

let stringWidth: typeof import("string-width").default | undefined;

/** How many terminal cells plain text takes. string-width takes 40 ms to load, so only text that needs it loads it. */
export function displayWidth(text: string): number {
  if (/^[ -~µ…█≈×÷·–—±→≥]*$/.test(text)) return text.length;
  const measure = stringWidth ?? createRequire(import.meta.url)("../../dist/string-width.cjs").default;
  stringWidth = measure;
  return measure(text);
}

/** Breaks plain text at spaces. A word longer than a line, such as a path, stays whole so that it can be copied. */
export function wrap(text: string, columns: number, indent = ""): string[] {
  const [first, ...words] = text.split(" ");
  const lines = [first];
  for (const word of words) {
    const longer = `${lines[lines.length - 1]} ${word}`;
    if (displayWidth(longer) <= columns) lines[lines.length - 1] = longer;
    else lines.push(indent + word);
  }
  return lines;
}
