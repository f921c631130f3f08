import { expect, test } from "vitest";
import { idleShare } from "./work-group-size.js";

const kernel = {
  ...{ name: 1, device: 1, sourceHash: null, localBytes: 0, privateBytes: 0, spillBytes: null },
  ...{ maxWorkGroupSize: 256, preferredMultiple: 32, requiredWorkGroupSize: null },
};

test.each([
  [[1], 31 / 32],
  [[4, 4], 0.5],
  [[33], 31 / 64],
  [[48], 0.25],
  [[100], 0],
  [[8, 8], 0],
  [null, 0],
])("groups of %j leave %d of the lanes idle", (local, share) => {
  expect(idleShare(kernel, { global: [52800], local })).toBeCloseTo(share, 9);
});

test("nothing is advised where no better size is possible, or known", () => {
  const shape = { global: [52800], local: [8] };
  expect(idleShare({ ...kernel, requiredWorkGroupSize: [8, 1, 1] }, shape)).toBe(0);
  expect(idleShare({ ...kernel, maxWorkGroupSize: 16 }, shape)).toBe(0);
  expect(idleShare({ ...kernel, preferredMultiple: null }, shape)).toBe(0);
  expect(idleShare(kernel, { ...shape, global: [64] })).toBe(0);
});
