// What api/parameters.ts says about functions and structures.
import { handleTypes, signatures, structures } from "../format/generated/parameters.js";

export interface Parameter {
  name: string;
  type: string;
  /** Of one item. */
  bytes: number;
  isOutput: boolean;
  isList: boolean;
}

export interface Signature {
  /** The types of a call's object: what it acts on, and what it creates if it succeeds. Empty for none. */
  subject: string;
  created: string;
  parameters: Parameter[];
}

const parsed: Signature[] = [];

function parseSignature(text = ":"): Signature {
  const [[subject, created], ...rest] = text.split(" ").map((word) => word.split(":"));
  const parameters = rest.map(([name, type, bytes, flags]) => {
    return { name, type, bytes: Number(bytes), isOutput: flags.includes("o"), isList: flags.includes("l") };
  });
  return { subject, created, parameters };
}

export function signatureOf(functionId: number): Signature {
  parsed[functionId] ??= parseSignature(signatures[functionId]);
  return parsed[functionId];
}

export const layouts = new Map(
  Object.entries(structures).map(([structure, text = ""]) => {
    const members = text.split(" ").map((word) => word.split(":"));
    return [structure, members.map(([name, type, bytes, at]) => ({ name, type, bytes: +bytes, offset: +at }))];
  }),
);

export const isHandleType = (type: string): boolean => handleTypes.includes(type);
