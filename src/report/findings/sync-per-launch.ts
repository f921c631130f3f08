import { quantile } from "../../math/rows.js";
import type { HostSteps } from "../../model/host-steps.js";
import { functionName, Role } from "../../model/vocabulary.js";
import { counted } from "../../text/units.js";
import type { Detector } from "./detector.js";
import { each, typical } from "./detector.js";

const FEWEST_ROUND_TRIPS = 20;
const LONGEST_TURN_NS = 250_000;

/** Where the host does much before its next launch, that is the cause, and it may well need the result. */
function launchesSoonAfter(host: HostSteps, wait: number): boolean {
  const untilNs = host.endNs.at(wait) + LONGEST_TURN_NS;
  for (let step = host.next.at(wait); step >= 0 && host.startNs.at(step) < untilNs; step = host.next.at(step)) {
    const role = host.role(step);
    if (role === Role.allocate || role === Role.build) return false;
    if (role === Role.launch || host.isWait(step)) return true;
    if (role === Role.run && host.durationNs(step) > host.otherNs.at(step) + host.betweenNs.at(step)) return true;
  }
  return false;
}

export const syncPerLaunch: Detector<{ trips: number; lostNs: number; workNs: number }> = {
  id: "sync-per-launch",
  leastShare: 0.1,
  isAboutLatency: true,
  *observe(scene) {
    const { host } = scene.process;
    // A few of them, for an example and a typical size.
    const some: number[] = [];
    const stride = Math.ceil(scene.work.length / 1000) | 1;
    let trips = 0;
    const savingNs = scene.saving((whatIf) => {
      // Going backwards, each thread's last wait comes first. That one must stay.
      const hasWaited = new Set<number>();
      for (let step = host.length - 1; step >= 0; step--) {
        if (scene.graph.hostLinks.awaited.at(step) < 0 || !scene.part.holdsStep(step)) continue;
        const isLast = !hasWaited.has(host.tid.at(step));
        if (isLast) hasWaited.add(host.tid.at(step));
        if (!scene.isRoundTrip(step) || !(isLast || launchesSoonAfter(host, step))) continue;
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
