export const code = (text: string): string => `\`${text}\``;

export const oneLine = (text: string): string => text.replace(/\s+/g, " ").trim();

/** Outside code, GitHub would take `<name>` for a tag and hide it. */
const cell = (text: string): string =>
  oneLine(text)
    .replace(/`[^`]*`|[<*]/g, (match) => (match.length > 1 ? match : `\\${match}`))
    .replaceAll("|", "\\|");

export function table(titles: string[], rows: string[][]): string {
  const line = (cells: string[]): string => `| ${cells.map(cell).join(" | ")} |`;
  return [line(titles), `|${"---|".repeat(titles.length)}`, ...rows.map(line)].join("\n");
}

/** `source` tells a contributor where to make a change. Empty blocks are left out. */
export function page(title: string, source: string, blocks: (string | undefined)[]): string {
  const origin = `<!-- Written by \`npm run generate\` from ${source}. -->`;
  return `${[`# ${title}`, origin, ...blocks].filter(Boolean).join("\n\n")}\n`;
}
