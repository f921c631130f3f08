import type { CallSite } from "../../analysis/report.js";
import { formatPlace } from "../call-site-text.js";
import { type Column, names } from "../table.js";

/** It is empty, and so left out, without --stacks. */
export const siteColumn = <Row extends { callSite: CallSite | null }>(title: string): Column<Row> => ({
  title,
  cell: ({ callSite }) => (callSite ? formatPlace(callSite) : ""),
  ...names,
});
