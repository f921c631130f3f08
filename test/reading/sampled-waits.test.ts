import { expect, test } from "vitest";
import { traced } from "../support/limits.js";
import { commandRow } from "../support/run.js";
import { steeredLevelZero } from "../support/steered.js";

test.each([
  ["a pause", "pause"],
  ["a stopped timeline", "200000{ call }"],
])("launches that --sample passed over are not called unfinished where %s hides their wait", async (_, hiding) => {
  const { program, env } = steeredLevelZero.prepare();
  const words = `start 30{ launch=k wait } 50{ launch=k } ${hiding} wait`.split(" ");
  const { report } = await traced([program, ...words], { env, sample: 10_000, maxBytes: 1e6 });
  const { count, timed, unfinished, estimate } = commandRow(report, "k");
  expect({ count, unfinished, unsampled: estimate?.unsampled }).toEqual({
    count: 80,
    unfinished: 0,
    unsampled: 80 - timed,
  });
  expect(timed).toBeLessThan(40);
});
