import { unprintable } from "../text/plain-text.js";

const unicodeEscape = (character: string) =>
  character.replace(/./gs, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);

/** JSON that parses to the same value, but is also safe to print to a terminal or to put inside a script element. */
export function plainJson(value: unknown): string {
  const escaped = JSON.stringify(value, null, 2)
    .replace(unprintable, (character) => (character === "\n" ? character : unicodeEscape(character)))
    .replace(/<(?=[/!])/g, unicodeEscape);
  return `${escaped}\n`;
}
