// What timing its commands added to a process inside the driver, from what was measured there.

import type { Stored } from "../../format/records.js";
import { median } from "../../math/arithmetic.js";
import { CommandFlag, LossCode } from "../vocabulary.js";
import type { Operation } from "./operation.js";
import type { CommandTable } from "./table.js";

const [FEWEST_CALLS, MOST_CALLS] = [30, 2000];
/** This much of what an event adds to a launch also lies between the kernel's stamps; see docs/performance.md. */
const STAMPED_SHARE = 1 / 3;

export class TimingCosts {
  private readonly byDevice = new Map<number, Stored<"eventCost"> & { launchNs: number }>();

  constructor(measured: Stored<"eventCost">[], commands: CommandTable) {
    for (const cost of measured)
      this.byDevice.set(cost.device, { ...cost, launchNs: launchCostNs(commands, cost.device) ?? cost.eventNs });
  }

  /** False where events cost next to nothing, or the process had too few to measure. */
  get areKnown(): boolean {
    return this.byDevice.size > 0;
  }

  /** What it added to the enqueue of one such command. */
  enqueueNs({ device, kind, flags }: Pick<Operation, "device" | "kind" | "flags">): number {
    const cost = this.byDevice.get(device);
    if (!cost) return 0;
    const addsStamps = (flags & CommandFlag.addsStamps) !== 0;
    if (kind === "kernel") return addsStamps ? cost.launchNs : 0;
    // A driver may stamp any other command whenever its queue profiles.
    const forEventNs = addsStamps ? Math.max(0, cost.eventNs - cost.profilingNs) : 0;
    return forEventNs + (flags & CommandFlag.addsProfiling ? cost.profilingNs : 0);
  }

  /** How much longer such a command runs when it is timed. */
  stampedNs({ device, kind }: Operation): number {
    return kind === "kernel" ? Math.round((this.byDevice.get(device)?.launchNs ?? 0) * STAMPED_SHARE) : 0;
  }
}

/** Launches that were drawn and launches that were passed over differ only in their event. Null with too few. */
function launchCostNs(commands: CommandTable, device: number): number | null {
  const [drawnNs, passedNs]: number[][] = [[], []];
  for (let row = 0; row < commands.length && drawnNs.length < MOST_CALLS; row++) {
    const operation = commands.operation(row);
    if (operation.kind !== "kernel" || operation.device !== device || !(commands.callNs.at(row) >= 0)) continue;
    const addsStamps = operation.has(CommandFlag.addsStamps);
    if (addsStamps && operation.has(CommandFlag.drawn)) drawnNs.push(commands.callNs.at(row));
    else if (!addsStamps && commands.untimed.at(row) === LossCode.unsampled && passedNs.length <= drawnNs.length)
      passedNs.push(commands.callNs.at(row));
  }
  return passedNs.length < FEWEST_CALLS ? null : Math.max(0, Math.round(median(drawnNs) - median(passedNs)));
}
