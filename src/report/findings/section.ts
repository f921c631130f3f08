import { basename } from "node:path";
import { bareName } from "../../model/symbols/call-site.js";
import type { CallSite } from "../../model/terms.js";
import { cutMiddle } from "../../text/kernel-name.js";
import { formatDuration } from "../../text/units.js";
import type { Report } from "../report.js";
import type { Detail, Section } from "../section.js";
import { top } from "../section.js";
import type { Finding } from "./rows.js";

function describeSite({ function: name, file, line, module, offset, libraryFunction }: CallSite): string {
  const place = file && line ? `${cutMiddle(file, 60)}:${line}` : `${basename(module)}+${offset}`;
  const functions = [name && bareName(name), libraryFunction].flatMap((one) => (one ? cutMiddle(one, 40) : []));
  return functions.length > 0 ? `${place} (${functions.join(", calling ")})` : place;
}

function describePlace({ id, callSite, calledFrom, previousCallSite }: Finding): string {
  const place = callSite && describeSite(callSite) + (calledFrom ? `, called from ${describeSite(calledFrom)}` : "");
  if (id === "device-idle") {
    const sides = [previousCallSite && `follows ${describeSite(previousCallSite)}`, place && `ends at ${place}`].filter(
      Boolean,
    );
    return sides.length > 0 ? ` The typical gap ${sides.join(" and ")}.` : "";
  }
  return place ? ` See ${place}.` : "";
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
