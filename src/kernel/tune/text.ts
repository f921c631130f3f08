import { counted } from "../../text/units.js";
import type { Launch } from "../launch.js";
import { optionWords } from "../program.js";
import { changeText, launchText, sizesText, timingText, wholeRunText } from "../replay-text.js";
import { leastGain, type Rejection } from "./search.js";
import type { Setting } from "./space.js";
import type { Tuning } from "./tune.js";

const rejections: Record<Rejection, string> = {
  build: "did not build",
  refused: "refused by the driver",
  crash: "crashed",
  hang: "timed out",
  wrong: "gave other outputs",
  unsafe: "may depend on the size",
};

function edits({ kernel }: Launch, original: Setting, { local, options }: Setting): string[] {
  const added = optionWords(options).filter((word) => !optionWords(original.options).includes(word));
  const size = `  size_t local[] = {${local?.join(", ")}};  // for clEnqueueNDRangeKernel of ${kernel}, with this global size`;
  return [
    ...(`${local}` === `${original.local}` ? [] : [size]),
    ...(added.length > 0 ? [`  ${added.join(" ")}  // in the options of clBuildProgram`] : []),
  ];
}

export function tuningLines(launch: Launch, tuning: Tuning): string[] {
  const { baseline, best, change, sizeKept } = tuning;
  const skipped = Object.entries(tuning.skipped).map(([why, count]) => `${count} ${rejections[why as Rejection]}`);
  const lines = [
    launchText(launch, tuning.device),
    ...(sizeKept ? [`No other work-group size is tried, as ${sizeKept}.`] : []),
    `Tried ${tuning.tried} of ${counted(tuning.candidates, "candidate")}${skipped.length > 0 ? `; skipped: ${skipped.join(", ")}` : ""}.`,
    `  original  ${timingText(baseline)}`,
  ];
  const afresh = change ? `Measured afresh, the best candidate ${changeText(change)}.` : "";
  if (!best || !change)
    return [...lines, `${afresh} With no clear gain of ${leastGain * 100}% or more, nothing is proposed.`.trim()];
  return [
    ...lines,
    `  best      ${timingText(best)}, local ${sizesText(best.local)}`,
    `${afresh} Change the program to:`,
    ...edits(launch, baseline, best),
    ...wholeRunText(launch, change),
  ];
}
