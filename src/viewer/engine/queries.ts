// All that the page can ask. The server answers from its temporary file, and an exported page from its own data.
import { details } from "./details.js";
import { arrows, evidence } from "./links.js";
import type { OpenIndex } from "./open-index.js";
import { picture } from "./picture.js";
import { countMatches, nearest, nextMatch } from "./search.js";
import { histogram, tables } from "./tables.js";

const contents = ({ index }: OpenIndex, _request: object) => index.contents;

const queries = { contents, picture, arrows, details, tables, histogram, countMatches, nextMatch, nearest, evidence };

export type QueryName = keyof typeof queries;
export type Request<Name extends QueryName> = Parameters<(typeof queries)[Name]>[1];
export type Answer<Name extends QueryName> = ReturnType<(typeof queries)[Name]>;

export const isQuery = (name: string): name is QueryName => Object.hasOwn(queries, name);

export function answer<Name extends QueryName>(open: OpenIndex, name: Name, request: Request<Name>): Answer<Name> {
  return (queries[name] as (open: OpenIndex, request: Request<Name>) => Answer<Name>)(open, request);
}

/** How far the server is with its index. `share` runs from 0 to 1. */
export interface Progress {
  share: number;
  isReady: boolean;
}
