import { quantile } from "../../math/rows.js";
import { functionName, Role } from "../../model/vocabulary.js";
import { counted } from "../../text/units.js";
import type { Detector } from "./detector.js";
import { each, typical } from "./detector.js";

const FEWEST_ROUND_TRIPS = 20;

export const syncPerLaunch: Detector<{ trips: number; lostNs: number; workNs: number }> = {
  id: "sync-per-launch",
  leastShare: 0.1,
  *observe(scene) {
    const { host, coverage } = scene.process;
    if (coverage.settings.hashTransfers) return;
    // A few of them, for an example and a typical size.
    const some: number[] = [];
    const stride = Math.ceil(scene.work.length / 1000) | 1;
    let trips = 0;
    const savingNs = scene.saving((whatIf) => {
      // Going backwards, each thread's last wait comes first. That one must stay.
      const hasWaited = new Set<number>();
      for (let step = host.length - 1; step >= 0; step--) {
        if (!host.isWait(step) || !scene.part.holdsStep(step)) continue;
        const isLast = !hasWaited.has(host.tid.at(step));
        if (isLast) hasWaited.add(host.tid.at(step));
        if (!scene.isRoundTrip(step)) continue;
        if (trips++ % stride === 0) some.push(step);
        if (!isLast) whatIf.skipWait(step);
      }
      if (trips < FEWEST_ROUND_TRIPS) whatIf.cutNs = 0;
    });
    if (savingNs === 0) return;
    const example = typical(some.reverse(), (step) => host.stack.at(step) * 1024 + host.functionId(step));
    yield {
      subject: host.role(example) === Role.poll ? "A polling loop" : functionName(host.functionId(example)),
      savingNs,
      sums: { trips, lostNs: savingNs, workNs: scene.runningNs(scene.smallWork(true)) },
      about: String(quantile(some, (step) => scene.kernelsBefore(step), 0.5)),
      example: scene.stepExample(example),
    };
  },
  describe: ({ subject, about, sums: { trips, lostNs, workNs } }) => ({
    message: `${subject} follows ${about === "1" ? "nearly every launch" : `every ${about} launches or so`}: ${counted(trips, "round trip")}, each losing ${each(lostNs, trips)} for ${each(workNs, trips)} of work.`,
    fix: "Enqueue many launches and wait once, only when the host needs a result.",
  }),
};
