import { expect, test } from "vitest";
import { type Bench, search } from "./search.js";
import { candidatesOf, groupSizes, type Setting } from "./space.js";

const original = { local: null, options: "" };
const sizes = groupSizes(
  { global: [1024, 1024] },
  { maxLocal: [1024, 1024, 64] } as never,
  { maxGroupSize: 1024 } as never,
);
const candidates = candidatesOf(original, sizes, [], 32);

function seeded(seed: number) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return (state + 0.5) / 2 ** 32;
  };
}

/** `steps` launches fit in the search, and `rounds` in each later stage. */
function simulated(timeOf: (setting: Setting) => number, steps: number, rounds = 0): Bench {
  const left = { search: steps, race: rounds, confirm: rounds };
  return {
    trial: async (setting) => timeOf(setting),
    time: async (setting) => timeOf(setting),
    hasTime: (stage) => left[stage]-- > 0,
  };
}

const noises = {
  "log-normal": (random) => () => Math.exp(0.3 * Math.sqrt(-2 * Math.log(random())) * Math.cos(2 * Math.PI * random())),
  "rare stalls": (random) => () => 1 + 0.05 * random() + (random() < 0.15 ? 5 * random() : 0),
  "two speeds": (random) => () => (random() < 0.5 ? 1 : 1.6) + 0.01 * random(),
  drift: (random) => {
    let level = 0;
    return () => {
      level += 0.2 * (random() - 0.5);
      return Math.exp(level);
    };
  },
};

test.each(Object.entries(noises).flatMap(([name, noise]) => [0, 40].map((rounds) => [name, rounds, noise] as const)))(
  "under %s noise, with %i spare rounds, a kernel that no setting changes gets a proposal at most 5% of the time",
  async (_, rounds, noise) => {
    const random = seeded(1);
    let proposals = 0;
    for (let run = 0; run < 400; run++) {
      const factor = noise(random);
      const { winner } = await search(
        original,
        candidates,
        simulated(() => 1e6 * factor(), 12, rounds),
      );
      if (winner?.change.verdict === "faster") proposals++;
    }
    expect(proposals / 400).toBeLessThanOrEqual(0.05);
  },
);

test("a third of the candidates are enough to find the best size, and its gain is reported as it is", async () => {
  const random = seeded(2);
  const timeOf = ({ local }: Setting) =>
    1e6 * (1 + 0.04 * random()) * (local ? 1 + Math.log2(local[0]) + Math.abs(Math.log2(local[1] / 128)) / 3 : 10);
  const { winner } = await search(original, candidates, simulated(timeOf, candidates.length / 3, 20));
  expect(winner?.setting.local).toEqual([1, 128]);
  expect(winner?.change).toMatchObject({ verdict: "faster", ratio: expect.closeTo(0.1, 2) });
});
