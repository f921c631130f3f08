import { expect } from "vitest";
import type { DeviceDiagnosis, Diagnosis } from "../../src/doctor/diagnosis.js";
import { queuescope, type RunOptions } from "./run.js";

/** Runs `queuescope doctor --json`. */
export function doctor(flags: string[], options: RunOptions) {
  const { status, stdout, stderr } = queuescope(["doctor", "--json", ...flags], options);
  expect(stderr).toBe("");
  return { status, ...(JSON.parse(stdout) as Diagnosis) };
}

/** Each check as "status: detail", by its id. */
export const checksOf = ({ checks }: DeviceDiagnosis) =>
  Object.fromEntries(checks.map(({ id, status, detail }) => [id, `${status}: ${detail}`]));

export const idsWith = ({ checks }: DeviceDiagnosis, status: string) =>
  checks.filter((check) => check.status === status).map(({ id }) => id);

export function expectDrift({ clock }: DeviceDiagnosis, truePpm: number) {
  expect(clock.driftPpm).not.toBeNull();
  expect(Math.abs(Number(clock.driftPpm) - truePpm)).toBeLessThanOrEqual(Number(clock.driftErrorPpm));
}
