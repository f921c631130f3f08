// All that the page can ask. The server answers from its temporary file, and an exported page from its own data.

import type { Overview } from "./contents.js";
import type { LaunchPlace } from "./details.js";
import { details } from "./details.js";
import { histogram } from "./histogram.js";
import { arrows, evidence } from "./links.js";
import type { OpenIndex, ViewWindow } from "./open-index.js";
import { picture } from "./picture.js";
import { countMatches, matchNumber, nearest, nextMatch } from "./search.js";
import { tables } from "./tables.js";

const contents = ({ index }: OpenIndex, _request: object) => index.contents;

const queries = {
  contents,
  picture,
  arrows,
  details,
  tables,
  histogram,
  countMatches,
  matchNumber,
  nextMatch,
  nearest,
  evidence,
};

/** These read the trace again, so only the server can answer them. */
export interface TraceQueries {
  overview(span: ViewWindow): Overview;
  launchArguments(launch: LaunchPlace): string[];
}

/** Every question that the page can put. */
export type Questions = { [Name in QueryName]: (request: Request<Name>) => Answer<Name> } & TraceQueries;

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
