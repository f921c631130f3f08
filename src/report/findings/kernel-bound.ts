import { groupBy, largestFirst, sum } from "../../math/arithmetic.js";
import { rowsWhere } from "../../math/rows.js";
import type { Operation } from "../../model/commands/operation.js";
import { steadyStateOf } from "../../model/phases.js";
import type { ProcessModel } from "../../model/process.js";
import { apiOfFunction } from "../../model/vocabulary.js";
import { shellWord } from "../../text/shell.js";
import { counted, formatDuration } from "../../text/units.js";
import { timeSpentIn } from "../breakdown/time-spent.js";
import type { Detector } from "./detector.js";
import { kernelText } from "./detector.js";

/** Of the path, start-up and builds aside. */
const LEAST_KERNEL_SHARE = 0.5;

const volume = (sizes: number[]): number => sizes.reduce((product, size) => product * size, 1);

function describeSize({ shape, device }: Operation, { devices }: ProcessModel): string {
  if (!shape) return "";
  const { global, local } = shape;
  const units = devices.describe(device).computeUnits;
  const groups = local ? counted(volume(global.map((size, axis) => Math.ceil(size / local[axis]))), "group") : "groups";
  const size = local ? `of ${local.join("x")}` : "that the driver chooses";
  const items = `${global.join("x")} ${volume(global) === 1 ? "item" : "items"}`;
  return ` A typical one has ${items} in ${groups} ${size}${units ? `, for ${counted(units, "compute unit")}` : ""}.`;
}

/** Where kernels decide the run's length, it names the one to work on. */
export const kernelBound: Detector<{ launches: number; runningNs: number }> = {
  id: "kernel-bound",
  leastShare: 0.08,
  *observe(scene) {
    const { graph, part, process } = scene;
    const { commands } = process;
    const spent = timeSpentIn(part);
    const kernels = [...spent.commandSteps].filter(([{ kind }]) => kind === "kernel");
    const timeOf = (steps: typeof kernels): number => sum(steps, ([, { totalNs }]) => totalNs);
    const { buildNs, startUpNs, pausedNs } = spent.parts;
    // A loop counts by itself, so that loading the data does not hide what bounds it.
    const steady = part.cut ? null : steadyStateOf(process);
    const isBusyLoop =
      steady !== null &&
      graph.kernels.covered(steady.startNs, steady.endNs) > (steady.endNs - steady.startNs) * LEAST_KERNEL_SHARE;
    if (!isBusyLoop && timeOf(kernels) < (part.during.total - buildNs - startUpNs - pausedNs) * LEAST_KERNEL_SHARE)
      return;
    // The path through a range or a window can also lead through kernels that were launched outside it.
    const launched = new Set(part.operations.map(({ operation }) => operation.nameId));
    const own = kernels.filter(([{ nameId }]) => launched.has(nameId));
    const [largest] = largestFirst(
      groupBy(own, ([{ nameId }]) => nameId),
      timeOf,
    );
    if (!largest) return;

    const [[{ nameId, name, title, functionId }]] = largest;
    const rows = rowsWhere(
      scene.work,
      (row) => commands.operation(row).nameId === nameId && commands.operation(row).kind === "kernel",
    );
    const savingNs = scene.saving((whatIf) => {
      for (let at = 0; at < rows.length; at++) whatIf.shortenCommand(rows[at], graph.runningNs(rows[at]) / 2);
    });
    const runningNs = scene.runningNs(rows);
    // The launch at which half of the kernel's time has passed is one of those that take the time.
    let leftNs = runningNs / 2;
    const example =
      rows.find((row) => {
        leftNs -= graph.runningNs(row);
        return leftNs <= 0;
      }) ?? rows[0];
    const launch = rowsWhere(process.rows, (row) => commands.operation(row).name === name).indexOf(example) + 1;
    const capture = `queuescope kernel capture ${shellWord(name)} --launch ${launch} -o launch -- PROGRAM`;
    yield {
      subject: title,
      savingNs,
      sums: { launches: rows.length, runningNs },
      about: describeSize(commands.operation(example), process),
      advice: apiOfFunction(functionId) === "opencl" && name.length <= 80 ? ` To see what bounds it: ${capture}` : "",
      example: scene.commandExample(example),
    };
  },
  describe: ({ subject, about, advice, sums: { launches, runningNs } }) => ({
    message: `${kernelText(subject)} runs for ${formatDuration(runningNs)}, in ${counted(launches, "launch", "launches")}.${about}`,
    fix: `That is the gain from making the kernel twice as fast.${advice}`,
  }),
};
