// The doctor's findings for people. This is not in src/output, which knows only reports.
import type { Check, Clock, DeviceDiagnosis, Diagnosis, Loader } from "../doctor/diagnosis.js";
import { groupBy } from "../math/arithmetic.js";
import { apiNames } from "../report/section.js";
import { plainText, wrap } from "../text/plain-text.js";
import { names, table, tableLines } from "../text/table.js";
import { counted, dash, formatDuration } from "../text/units.js";

const labelOf = ({ api, position }: DeviceDiagnosis) => `${apiNames[api]} ${position}`;

/** Text after a label, with later lines under its start. */
function labelled(label: string, text: string, columns: number) {
  const start = `  ${label}`.padEnd(14);
  const lines = wrap(plainText(text), columns - start.length);
  return lines.map((line, index) => (index ? " ".repeat(start.length) : start) + line);
}

function loaderLines({ api, path, kind, version, layers, notes, failure }: Loader, columns: number) {
  const layerWords =
    api === "opencl" ? ["no layers", "supports layers"] : ["no tracing layer", "has the tracing layer"];
  const facts = [[kind, version].filter(Boolean).join(" "), layerWords[Number(layers)]].filter(Boolean).join(", ");
  return [
    plainText(`${apiNames[api]} loader: ${path ? `${path} (${facts})` : failure ? "unknown" : "not found"}`),
    ...(failure ? labelled("ERROR", failure, columns) : []),
    ...notes.flatMap((note) => labelled("note", note, columns)),
  ];
}

const clockName = ({ hostClocks }: Clock) => (hostClocks ? (hostClocks[0]?.replace("CLOCK_", "") ?? "its own") : dash);

const driftText = ({ driftPpm, driftErrorPpm }: Clock) =>
  driftPpm === null ? dash : `${driftPpm.toFixed(0)} ± ${Math.ceil((driftErrorPpm ?? 0) + 0.5)} ppm`;

function summaryTable(devices: DeviceDiagnosis[]) {
  return table(devices, [
    { title: "Device", cell: labelOf, left: true },
    { title: "Name", cell: ({ name }) => name, ...names },
    { title: "Timestamps", cell: ({ timestamps }) => timestamps, left: true },
    {
      title: "Warnings",
      cell: ({ checks }) => String(checks.filter(({ status }) => status === "warn").length),
      dropOrder: 4,
    },
    { title: "Capture", cell: ({ capture }) => (capture ? (capture.works ? "works" : "fails") : dash), left: true },
    { title: "Clock", cell: ({ clock }) => clockName(clock), left: true, dropOrder: 3 },
    { title: "Step", cell: ({ clock }) => formatDuration(clock.measuredResolutionNs), dropOrder: 1 },
    { title: "Drift", cell: ({ clock }) => driftText(clock), dropOrder: 2 },
  ]);
}

function wrapText(seconds: number) {
  const yearSeconds = 365.25 * 86400;
  return seconds > yearSeconds ? counted(Math.round(seconds / yearSeconds), "year") : formatDuration(seconds * 1e9);
}

function clockFacts(clock: Clock) {
  const { hostClocks, near, claimedResolutionNs, measuredResolutionNs, driftPpm, timerCalls, ticks } = clock;
  const step = measuredResolutionNs === null ? "" : `, stamps step by ${formatDuration(measuredResolutionNs)}`;
  const nearness = near ? `, about ${formatDuration(Math.abs(near.offsetNs))} from ${near.hostClock}` : "";
  return Object.entries({
    clock: hostClocks && (hostClocks.join(" or ") || `the device's own${nearness}`),
    resolution: claimedResolutionNs !== null && `${formatDuration(claimedResolutionNs)} claimed${step}`,
    drift: driftPpm !== null && `${driftText(clock)} against CLOCK_MONOTONIC_RAW`,
    ticks: ticks && `${ticks.hz / 1e6} MHz; events wrap every ${wrapText(ticks.wrapSeconds)}`,
    "timer calls": timerCalls,
  });
}

/** "order-read, order-copy" as "order (read, copy)". */
function checkNames(checks: Check[]) {
  const family = ({ id }: Check) => /^(order|error|capture)-/.exec(id)?.[1] ?? id;
  const lists = groupBy(checks, family).map((same) => {
    const name = family(same[0]);
    return name === same[0].id ? name : `${name} (${same.map(({ id }) => id.slice(name.length + 1)).join(", ")})`;
  });
  return lists.join(", ");
}

function deviceLines(device: DeviceDiagnosis, columns: number) {
  const { name, type, platform, version, clock, checks } = device;
  const loud = (status: string) => (status === "fail" || status === "error" ? status.toUpperCase() : status);
  return [
    plainText(`${labelOf(device)}: ${name}`),
    ...labelled("device", `${type} on ${platform}; ${version}`, columns),
    ...clockFacts(clock).flatMap(([label, text]) => (text ? labelled(label, text, columns) : [])),
    ...groupBy(checks, ({ status, detail }) => status + detail).flatMap((same) =>
      labelled(loud(same[0].status), `${checkNames(same)}: ${same[0].detail}`, columns),
    ),
  ];
}

/** The table comes last, where it stays on the screen. */
export function formatDiagnosis({ loaders, devices }: Diagnosis, columns = 120) {
  const blocks = [
    loaders.flatMap((loader) => loaderLines(loader, columns)),
    ...devices.map((device) => deviceLines(device, columns)),
    devices.length ? tableLines(summaryTable(devices), columns) : ["No device was found."],
  ];
  return `${blocks.map((lines) => lines.join("\n")).join("\n\n")}\n`;
}
