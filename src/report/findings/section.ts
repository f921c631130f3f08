import { basename } from "node:path";
import { bareName } from "../../model/symbols/call-site.js";
import type { CallSite } from "../../model/terms.js";
import { cutMiddle } from "../../text/kernel-name.js";
import { formatDuration } from "../../text/units.js";
import type { Report } from "../report.js";
import type { Detail, Section } from "../section.js";
import { top } from "../section.js";
import type { Finding } from "./rows.js";

function describeSite({ function: name, file, line, module, offset }: CallSite): string {
  const place = file ? `${cutMiddle(file, 60)}:${line}` : `${basename(module)}+${offset}`;
  return name ? `${place} (${cutMiddle(bareName(name), 40)})` : place;
}

function describePlace({ id, callSite, calledFrom }: Finding): string {
  if (!callSite) return "";
  const caller = calledFrom ? `, called from ${describeSite(calledFrom)}` : "";
  return ` ${id === "device-idle" ? "The longest gap ends at" : "See"} ${describeSite(callSite)}${caller}.`;
}

/** Empty where nothing is promised. */
export function describeGain({ gain, costNs }: Pick<Finding, "gain" | "costNs">): string {
  if (gain === "unknown") return "";
  return `about ${formatDuration(costNs)}${gain === "processor-time" ? " of processor time" : ""} to win`;
}

export function findingSection({ findings }: Report, detail: Detail): Section {
  const { shown, more } = top(findings, 5, detail, (rest) => [...new Set(rest.map(({ id }) => id))].join(", "));
  const items = shown.map((finding) => {
    const { id, message, fix } = finding;
    return `${[id, describeGain(finding)].filter(Boolean).join(", ")}. ${message}${describePlace(finding)} ${fix}`;
  });
  return { title: "Findings", items: more ? [...items, more] : items };
}
