// The CSV rows about errors, programs and memory.
import type { Report } from "../report/report.js";
import { demangle } from "../text/kernel-name.js";
import type { Line } from "./csv.js";

export function* inventoryLines({ errors, builds, kernels, memory, leaks, uploads }: Report): Generator<Line> {
  for (const { callSite, ...row } of errors) yield { section: "error", ...callSite, ...row };
  for (const { callSite, files, log, asynchronous, ...row } of builds ?? []) {
    const kind = asynchronous ? "asynchronous" : null;
    yield { section: "build", ...callSite, ...row, kind, message: log, files: files.join(" ") };
  }
  for (const { requiredWorkGroupSize, ...row } of kernels ?? []) {
    yield { section: "kernel", ...row, displayName: demangle(row.name), workSize: requiredWorkGroupSize?.join("x") };
  }
  for (const { process, device, allocations, allocatedBytes, peakBytes, peakNs, atPeak } of memory ?? []) {
    const place = { process, device };
    yield { section: "memory", ...place, count: allocations, bytes: allocatedBytes, peakBytes, sinceStartNs: peakNs };
    for (const { callSite, type, ...row } of atPeak)
      yield { section: "at-peak", ...callSite, ...place, ...row, kind: type };
  }
  for (const { callSite, type, ...row } of leaks ?? []) yield { section: "leak", ...callSite, ...row, kind: type };
  for (const [kind, sum] of Object.entries(uploads ?? {})) yield { section: "uploads", kind, ...sum };
  for (const [name, rows] of Object.entries({ builds, kernels, memory, leaks })) {
    if (!rows) yield { section: "not-recorded", name };
  }
}
