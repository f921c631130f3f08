export interface Parameter {
  /** Ends in `*` or a space, so that type + name is a declaration. */
  type: string;
  name: string;
}

export interface Signature {
  returns: string;
  name: string;
  parameters: Parameter[];
}

function parseDeclaration(text: string): Parameter {
  const match = /^(.*[ *])(\w+)$/.exec(text.trim());
  if (!match) throw new Error(`not a declaration: ${text}`);
  return { type: match[1], name: match[2] };
}

/** Parses "type name(type name, GROUP, …)", where a group's name stands for its parameters. */
export function parseSignature(text: string, groups: Record<string, string>): Signature {
  const [head, list] = text.slice(0, -1).split("(");
  const { type: returns, name } = parseDeclaration(head);
  const declarations = list.split(", ").flatMap((item) => (groups[item] ?? item).split(", "));
  return { returns, name, parameters: declarations.filter(Boolean).map(parseDeclaration) };
}

export const declare = (parameters: Parameter[]): string =>
  parameters.map(({ type, name }) => type + name).join(", ") || "void";

export const forward = (parameters: Parameter[]): string => parameters.map(({ name }) => name).join(", ");
