import { sum } from "../../math/arithmetic.js";
import { functionName } from "../../model/vocabulary.js";
import { counted, formatDuration } from "../../text/units.js";
import type { Detector } from "./detector.js";

const FEWEST_POLLS = 1000;

export const busyPolling: Detector<{ polls: number; spinningNs: number }> = {
  id: "busy-polling",
  gain: "processor-time",
  leastShare: 0.1,
  isAboutCalls: true,
  *observe(scene) {
    const { host } = scene.process;
    const loops = [...host.pollCounts.keys()].filter((step) => host.isSpinning(step) && scene.part.holdsStep(step));
    const polls = sum(loops, (step) => host.pollCounts.get(step) ?? 0);
    if (polls < FEWEST_POLLS) return;
    const spinningNs = scene.graph.timeInSteps(loops).total;
    yield {
      subject: functionName(host.functionId(loops[0])),
      savingNs: spinningNs,
      sums: { polls, spinningNs },
      example: scene.stepExample(loops[0]),
    };
  },
  describe: ({ subject, sums: { polls, spinningNs } }) => ({
    message: `A loop called ${subject} ${counted(polls, "time")}, and so kept a processor core busy for ${formatDuration(spinningNs)}.`,
    fix: "Wait with a blocking call or a callback, which frees the core; the run gets shorter only if cores are scarce.",
  }),
};
