// How long are start-up, the main loop and shutdown, and how busy is the device in each?

import { steadyStateOf } from "../../model/phases.js";
import type { ProcessPart } from "../../read/part.js";
import { formatDuration, formatShare } from "../../text/units.js";
import type { Report } from "../report.js";
import type { Section } from "../section.js";
import { processNamer } from "../section.js";
import type { Topic } from "../topic.js";
import type { Phase, PhasesFields } from "./rows.js";

function phasesOf(part: ProcessPart, position: number): Phase[] {
  const { busy, obstacle, process } = part.graph();
  const steady = part.cut || obstacle ? null : steadyStateOf(process);
  if (!steady) return [];
  const bounds = [0, steady.startNs, steady.endNs, Math.max(steady.endNs, process.lifetimeNs)];
  return (["start-up", "steady", "shutdown"] as const).map((name, at) => {
    const [startNs, endNs] = [bounds[at], bounds[at + 1]];
    const busyNs = busy.covered(startNs, endNs);
    const recordedNs = busy.union(process.coverage.paused).covered(startNs, endNs);
    const utilisation = busyNs / (endNs - startNs - (recordedNs - busyNs) || 1);
    return {
      name,
      process: position,
      startNs: process.originNs + startNs,
      durationNs: endNs - startNs,
      busyNs,
      utilisation,
    };
  });
}

function phaseSection(report: Report): Section {
  const { phases, processes } = report;
  const whose = processes.length > 1 && phases.length > 0 ? ` of ${processNamer(report)(phases[0].process)}` : "";
  const parts = phases.map(
    ({ name, durationNs, utilisation }) => `${name} ${formatDuration(durationNs)} (${formatShare(utilisation)})`,
  );
  return { title: `Phases${whose}, with the device's use`, remarks: [parts.join(", ")] };
}

export const phasesTopic: Topic<PhasesFields> = {
  measure() {
    let phases: Phase[] = [];
    return {
      add(part, position) {
        const own = phasesOf(part, position);
        if (own.length > 0 && own[1].busyNs > (phases[1]?.busyNs ?? -1)) phases = own;
      },
      finish: () => ({ phases }),
    };
  },
  isOnFirstScreen: true,
  sections: phaseSection,
  csv: ({ phases }) =>
    phases.map(({ name, process, startNs, durationNs, busyNs, utilisation }) => {
      return {
        section: "phase",
        name,
        process,
        sinceStartNs: startNs,
        totalNs: durationNs,
        deviceNs: busyNs,
        share: utilisation,
      };
    }),
};
