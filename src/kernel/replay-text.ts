import { counted, formatCount, formatDuration, formatShare } from "../text/units.js";
import type { Launch } from "./launch.js";
import type { Difference } from "./protocol.js";
import type { Replay, Version } from "./replay.js";
import type { Change, Timing } from "./timing.js";

export const sizesText = (sizes: number[] | null) => sizes?.join(",") ?? "auto";

export const launchText = ({ kernel, global, local }: Launch, device: string) =>
  `${kernel} on ${device}, global ${sizesText(global)}, local ${sizesText(local)}`;

export const timingText = ({ medianNs, intervalNs, launches }: Timing) =>
  `${formatDuration(medianNs)} (${intervalNs.map(formatDuration).join(" to ")}; ${launches} launches)`;

export function changeText({ ratio, interval: [low, high], verdict }: Change): string {
  const factor = (value: number) => value.toPrecision(3);
  if (verdict === "faster") return `is ${factor(1 / ratio)} times as fast (${factor(1 / high)} to ${factor(1 / low)})`;
  if (verdict === "slower")
    return `is slower: it takes ${factor(ratio)} times as long (${factor(low)} to ${factor(high)})`;
  return `takes ${factor(low)} to ${factor(high)} times as long, which is no clear change`;
}

/** What a change of the kernel's time would do to the run that it was captured from. */
export function wholeRunText({ run }: Launch, { ratio }: Change): string[] {
  if (!run) return [];
  const savedNs = run.kernelNs * (1 - ratio);
  const spent = `${counted(run.launches, "such launch", "such launches")} took ${formatDuration(run.kernelNs)}`;
  const share = formatShare(Math.min(1, savedNs / run.runNs));
  return [
    `In the captured run of ${formatDuration(run.runNs)}, ${spent}: it would win up to ${formatDuration(savedNs)} (${share}).`,
  ];
}

function differenceText({ argument, type, differing, elements, first, ...errors }: Difference): string[] {
  const [absolute, relative] = [errors.largestError, errors.largestRelativeError].map((error) =>
    Number(error.toPrecision(3)),
  );
  const notFinite = errors.notFinite > 0 ? `; ${formatCount(errors.notFinite)} infinite or NaN on one side` : "";
  return [
    `    ${argument} (${type}): ${formatCount(differing)} of ${formatCount(elements)} elements differ`,
    `      first at [${first.index}]: ${first.actual} in place of ${first.expected}`,
    `      largest error ${absolute}, relative ${relative}${notFinite}`,
  ];
}

const outputsText = { same: "the same as captured", close: "close to the captured", different: "different" };

const versionLines = (label: string, version: Version) => [
  `  ${label}  ${timingText(version)}, outputs ${outputsText[version.outputs]}`,
  ...version.differences.flatMap(differenceText),
];

function ownRunsText({ varying }: Replay, { outputs }: Version): string[] {
  if (varying.length > 0)
    return [
      `The kernel's own runs differ in ${varying.join(", ")}, as with atomics, a race or program-scope variables.`,
    ];
  const causes = "another device, a race, or state outside its arguments, such as program-scope variables";
  return outputs === "different"
    ? [`The unchanged kernel does not give the captured outputs. Causes can be ${causes}.`]
    : [];
}

export function replayLines(launch: Launch, replay: Replay): string[] {
  const { baseline, change, right } = replay;
  const head = launchText(launch, (baseline ?? replay).device);
  if (!baseline || !change) return [head, ...versionLines("median", replay), ...ownRunsText(replay, replay)];
  const unknown = replay.outputs === "different" ? "the original differs as much" : "the launch changes no memory";
  const rightness = right
    ? "is still right on this input"
    : right === false
      ? "is WRONG"
      : `cannot be checked, as ${unknown}`;
  return [
    head,
    ...versionLines("original", baseline),
    ...versionLines("changed ", replay),
    ...ownRunsText(replay, baseline),
    `The change${replay.device === baseline.device ? "" : `, on ${replay.device},`} ${changeText(change)}. It ${rightness}.`,
    ...(right && change.verdict === "faster" ? wholeRunText(launch, change) : []),
  ];
}
