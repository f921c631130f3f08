import { counted, formatDuration } from "../../text/units.js";
import type { Detector } from "./detector.js";
import { largestOf } from "./detector.js";
import { buildsOf } from "./repeated-build.js";
export const slowBuild: Detector<{ programs: number; buildNs: number }> = {
  id: "slow-build",
  leastShare: 0.33,
  leastNs: 1e9,
  isAboutCalls: true,
  *observe(scene) {
    const { firsts, others } = buildsOf(scene);
    if (firsts.length === 0) return;
    const sums = { programs: firsts.length, buildNs: scene.graph.timeInSteps(others).total };
    const longest = largestOf(firsts, (step) => scene.process.host.durationNs(step));
    yield { savingNs: scene.savingWithout(others), sums, example: scene.stepExample(longest) };
  },
  describe: ({ sums: { programs, buildNs } }) => ({
    message: `Compiling ${counted(programs, "program")} took ${formatDuration(buildNs)}.`,
    fix: "Run again, as many drivers and libraries cache builds; if it stays slow, save the binary and load that.",
  }),
};
