import { rowsWhere } from "../../math/rows.js";
import { counted } from "../../text/units.js";
import type { Detector } from "./detector.js";
import { each, kernelText, typical } from "./detector.js";

const FEWEST_SHORT_KERNELS = 200;
const SHORT_KERNEL_NS = 50_000;
/** A kernel this short is taken to do nothing but start and stop. */
const EMPTY_KERNEL_NS = 2000;

export const launchBound: Detector<{ launches: number; lostNs: number; runningNs: number }> = {
  id: "launch-bound",
  leastShare: 0.1,
  isAboutLatency: true,
  *observe(scene) {
    const { graph } = scene;
    const { commands } = scene.process;
    const short = rowsWhere(
      scene.smallWork(false),
      (row) => !graph.isTransfer(row) && graph.runningNs(row) < SHORT_KERNEL_NS,
    );
    if (short.length < FEWEST_SHORT_KERNELS) return;
    const runningNs = scene.runningNs(short);
    const savingNs = scene.saving((whatIf) => {
      for (let position = 0; position < short.length; position++) whatIf.merge(short[position], EMPTY_KERNEL_NS);
    }, runningNs / 2);
    if (savingNs < runningNs / 2) return;
    const example = typical(short, (row) => commands.operation(row).nameId);
    const sums = { launches: short.length, lostNs: savingNs, runningNs };
    yield { subject: commands.operation(example).title, savingNs, sums, example: scene.commandExample(example) };
  },
  describe: ({ subject, sums: { launches, lostNs, runningNs } }) => ({
    message: `${counted(launches, "short launch", "short launches")}, mostly of ${kernelText(subject)}, run for ${each(runningNs, launches)} each and cost ${each(lostNs, launches)} each to launch.`,
    fix: "Give each launch more work: a larger range, a loop inside the kernel, or fused kernels.",
  }),
};
