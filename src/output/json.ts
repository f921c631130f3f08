import { unprintable } from "../text/plain-text.js";

const unicodeEscape = (character: string) =>
  character.replace(/./gs, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);

const unsafe = new RegExp(`(?!\\n)${unprintable.source}|<(?=[/!])`, unprintable.flags);

const indented = (value: unknown, indent: string): string =>
  JSON.stringify(value, null, 2).replace(unsafe, unicodeEscape).replaceAll("\n", `\n${indent}`);

/** JSON that parses to the same value, but is also safe to print to a terminal or to put inside a script element. */
export const plainJson = (value: unknown): string => `${indented(value, "")}\n`;

/** The same text for an object that has fields, with each row of its tables as a piece. All may not fit one string. */
export function* jsonPieces(object: object): Generator<string> {
  const fields = Object.entries(object).filter(([, value]) => value !== undefined);
  for (const [position, [name, value]] of fields.entries()) {
    yield `${position === 0 ? "{" : ","}\n  "${name}": `;
    if (Array.isArray(value) && value.length > 0) {
      for (const [at, row] of value.entries()) yield `${at === 0 ? "[" : ","}\n    ${indented(row, "    ")}`;
      yield "\n  ]";
    } else yield indented(value, "  ");
  }
  yield "\n}\n";
}
