// Noise in run times is a factor rather than an amount, and has a long upper tail, so all is done on logarithms.
import { sum } from "../math/arithmetic.js";
import { criticalT } from "../math/student-t.js";

export const mean = (values: number[]) => sum(values) / values.length;

export const geometricMean = (values: number[]) => Math.exp(mean(values.map(Math.log)));

function spreadOfLogs(values: number[]) {
  const logs = values.map(Math.log);
  const centre = mean(logs);
  const freedom = logs.length - 1;
  const variance = sum(logs, (log) => (log - centre) ** 2) / freedom;
  return { centre, freedom, variance, varianceOfCentre: variance / logs.length };
}

/**
 * Bounds the ratio of the geometric means, after over before, and is wrong with probability `risk` at most. Each side
 * needs two or more positive values.
 *
 * It is the wider of two intervals. Welch's allows for one side being noisier, but is fooled when a side's few runs
 * happen to agree; Student's pooled one is exact for a program that has not changed.
 */
export function ratioInterval(before: number[], after: number[], risk: number): [low: number, high: number] {
  const [a, b] = [spreadOfLogs(before), spreadOfLogs(after)];
  const freedom = a.freedom + b.freedom;
  const pooled = (a.variance * a.freedom + b.variance * b.freedom) / freedom;
  const student = criticalT(risk, freedom) * Math.sqrt(pooled * (1 / before.length + 1 / after.length));

  const variance = a.varianceOfCentre + b.varianceOfCentre;
  const welchFreedom = variance ** 2 / (a.varianceOfCentre ** 2 / a.freedom + b.varianceOfCentre ** 2 / b.freedom);
  const welch = variance > 0 ? criticalT(risk, welchFreedom) * Math.sqrt(variance) : 0;

  // The least margin keeps rounding from telling equal times apart.
  const margin = Math.max(student, welch, 1e-12);
  return [Math.exp(b.centre - a.centre - margin), Math.exp(b.centre - a.centre + margin)];
}
