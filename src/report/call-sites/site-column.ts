import type { CallSite } from "../../model/terms.js";
import { type ColumnSpec, names } from "../../text/table.js";
import { formatPlace } from "./place.js";

/** It is empty, and so left out, without --stacks. */
export const siteColumn = <Row extends { callSite: CallSite | null }>(title: string): ColumnSpec<Row> => ({
  title,
  cell: ({ callSite }) => (callSite ? formatPlace(callSite) : ""),
  ...names,
});
