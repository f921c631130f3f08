import { type Column, names } from "../../text/table.js";
import type { CallSite } from "../report.js";
import { formatPlace } from "./place.js";

/** It is empty, and so left out, without --stacks. */
export const siteColumn = <Row extends { callSite: CallSite | null }>(title: string): Column<Row> => ({
  title,
  cell: ({ callSite }) => (callSite ? formatPlace(callSite) : ""),
  ...names,
});
