import { sum } from "../../math/arithmetic.js";
import { Role } from "../../model/vocabulary.js";
import { counted } from "../../text/units.js";
import type { Detector } from "./detector.js";
import { each, largestOf } from "./detector.js";
import type { Scene } from "./scene.js";
/** The steps that compiled something new, those that repeated an earlier build, and all that are not repeats. */
export function buildsOf({ process, part }: Scene): Record<"firsts" | "repeats" | "others", number[]> {
  const { host, programs } = process;
  const seen = new Set<bigint>();
  const builds = { firsts: [] as number[], repeats: [] as number[], others: [] as number[] };
  for (const step of host.withRole(Role.build).toSorted((a, b) => host.startNs.at(a) - host.startNs.at(b))) {
    const fingerprint = programs.fingerprints.get(`${host.tid.at(step)} ${host.endNs.at(step)}`);
    const isRepeat = fingerprint !== undefined && seen.has(fingerprint);
    if (fingerprint !== undefined) seen.add(fingerprint);
    if (!part.holdsStep(step)) continue;
    builds[isRepeat ? "repeats" : "others"].push(step);
    if (fingerprint !== undefined && !isRepeat) builds.firsts.push(step);
  }
  return builds;
}

export const repeatedBuild: Detector<{ builds: number; buildNs: number }> = {
  id: "repeated-build",
  leastShare: 0.05,
  isAboutCalls: true,
  *observe(scene) {
    const { repeats } = buildsOf(scene);
    if (repeats.length === 0) return;
    const { host } = scene.process;
    const durationNs = (step: number): number => host.durationNs(step) - host.callbacks.insideNs(step);
    const sums = { builds: repeats.length, buildNs: sum(repeats, durationNs) };
    yield { savingNs: scene.savingWithout(repeats), sums, example: scene.stepExample(largestOf(repeats, durationNs)) };
  },
  describe: ({ sums: { builds, buildNs } }) => ({
    message: `${counted(builds, "build")} of ${each(buildNs, builds)} each repeated an earlier one, with the same code, options and device.`,
    fix: "Build once, and keep the program and its kernels.",
  }),
};
