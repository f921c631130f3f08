// Text from a trace or a driver is untrusted: it must never move the cursor, reorder a line or hide itself.

/** Controls, invisible formatting (bidirectional overrides among it), lone surrogates and line separators. */
export const unprintable = /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu;

const wide =
  /[\p{Emoji_Presentation}\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\ufe30-\ufe6f\uff01-\uff60\uffe0-\uffe6\u{20000}-\u{3fffd}]/gu;

/** Spells out every character that a terminal would act on, as `\x1b` or `\u{202e}`. */
export function plainText(text: string): string {
  return text.replace(unprintable, (character) => {
    const code = character.codePointAt(0) ?? 0;
    return code < 0x100 ? `\\x${code.toString(16).padStart(2, "0")}` : `\\u{${code.toString(16)}}`;
  });
}

/** How many terminal cells plain text takes. */
export function displayWidth(text: string): number {
  if (/^[ -~µ…█]*$/.test(text)) return text.length;
  return [...text.replace(/[\p{Mn}\p{Me}]/gu, "").replace(wide, "  ")].length;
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
