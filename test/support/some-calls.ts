import type { Report } from "../../src/report/report.js";
import { openclProgram } from "./compile.js";
import { callsOf } from "./run.js";

/** Makes as many calls as its argument says. */
export const someCalls = openclProgram("some-calls");

/** With no driver to load, it starts at once. */
export const noDrivers = { OCL_ICD_VENDORS: "/nonexistent" };

export const callsIn = (report: Report) => callsOf(report, "clGetPlatformIDs");
