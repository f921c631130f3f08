import type { TracedProcess } from "../../model/run/trace.js";
import { apiOfFunction, backendOfCall, CallFlag, functionName, functionOfCall } from "../../model/vocabulary.js";
import { callsOf } from "../../read/events.js";
import { FunctionSums } from "../../report/functions/topic.js";
import { boolean, int32, int64, pidAndRank, type TableScope, table, text } from "./columns.js";

const callRows = (process: TracedProcess, { window }: TableScope) => callsOf(process, window);

export const calls = table("one row for each API call", callRows, {
  ...pidAndRank,
  tid: int32((call) => call.tid),
  function: text((call) => call.function),
  api: text((call) => call.api),
  backend: text((call) => call.backend),
  start_ns: int64((call) => call.startNs),
  end_ns: int64((call) => call.startNs + call.durationNs),
  duration_ns: int64((call) => call.durationNs),
  result: int32((call) => call.result),
  error: text((call) => call.error),
  is_blocking: boolean((call) => call.isBlocking),
  is_nested: boolean((call) => call.isNested),
  object: int64((call) => call.object || null),
  stack: int32((call) => call.stack || null),
  call: int64((call) => call.number),
});

export const callTotals = table(
  "running totals of the calls that have no row in calls",
  (process: TracedProcess, { events }: TableScope) =>
    events.load(process).process.totals.calls.filter(({ calls }) => calls > 0),
  {
    function: text(({ detail }) => functionName(functionOfCall(detail))),
    api: text(({ detail }) => apiOfFunction(functionOfCall(detail))),
    backend: text(({ detail }) => backendOfCall(detail)),
    is_blocking: boolean(({ detail }) => (detail & CallFlag.blocking) !== 0),
    is_nested: boolean(({ detail }) => (detail & CallFlag.nested) !== 0),
    calls: int64((entry) => entry.calls),
    errors: int64((entry) => entry.errors),
    total_ns: int64((entry) => entry.totalNs),
    min_ns: int64((entry) => entry.minNs),
    max_ns: int64((entry) => entry.maxNs),
  },
);

export const functions = table(
  "each function's sums over calls and call_totals together",
  (process: TracedProcess, { events }: TableScope) => new FunctionSums().add(events.load(process)).finish().functions,
  {
    function: text((row) => row.name),
    api: text((row) => row.api),
    backend: text((row) => row.backend),
    calls: int64((row) => row.calls),
    errors: int64((row) => row.errors),
    total_ns: int64((row) => row.totalNs),
    min_ns: int64((row) => row.minNs),
    max_ns: int64((row) => row.maxNs),
  },
);
