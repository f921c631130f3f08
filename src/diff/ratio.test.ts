import { expect, test } from "vitest";
import { criticalT } from "../math/student-t.js";
import { ratioInterval } from "./ratio.js";

// The standard table of Student's t, at two-sided risks of 5%, 1% and 0.2%.
test.each([
  [1, 12.706, 63.657, 318.309],
  [2, 4.303, 9.925, 22.327],
  [3, 3.182, 5.841, 10.215],
  [4, 2.776, 4.604, 7.173],
  [9, 2.262, 3.25, 4.297],
  [18, 2.101, 2.878, 3.61],
  [30, 2.042, 2.75, 3.385],
  [100, 1.984, 2.626, 3.174],
])("t with %d degrees of freedom has the published values", (freedom, ...published) => {
  expect([0.05, 0.01, 0.002].map((risk) => Number(criticalT(risk, freedom).toFixed(3)))).toEqual(published);
});

test("the far tail, where 200 rows are judged, agrees with the closed forms", () => {
  const risk = 1e-4;
  expect(criticalT(risk, 1)).toBeCloseTo(1 / Math.tan((Math.PI * risk) / 2), 5);
  expect(criticalT(risk, 2)).toBeCloseTo((1 - risk) * Math.sqrt(2 / (risk * (2 - risk))), 6);
});

const marginOf = (before: number[], after: number[]) => {
  const [low, high] = ratioInterval(before.map(Math.exp), after.map(Math.exp), 0.05);
  return Math.log(high / low) / 2;
};

test("equal spreads give Student's interval around the ratio", () => {
  const [low, high] = ratioInterval([-1, 0, 1].map(Math.exp), [1, 2, 3].map(Math.exp), 0.05);
  expect(Math.sqrt(low * high)).toBeCloseTo(Math.exp(2), 9);
  expect(marginOf([-1, 0, 1], [1, 2, 3])).toBeCloseTo(2.776 * Math.sqrt(2 / 3), 2);
});

test("one noisy side gives Welch's interval", () => {
  expect(marginOf([0, 0, 0], [-1, 0, 1])).toBeCloseTo(4.303 / Math.sqrt(3), 2);
});

test("two runs that happen to agree do not narrow the interval", () => {
  expect(marginOf([0, 0], [-1, -1, 1, 1])).toBeCloseTo(2.776 * Math.sqrt(1 / 2 + 1 / 4), 2);
});
