// Seeded random programs, each with one planted cause and a twin in which it is fixed.
// A kernel takes a microsecond for each item and a transfer moves 10 bytes a nanosecond, as on the scripted driver.
import { seededRandom } from "../fuzz/mutations.js";

/** The amount is microseconds or bytes. Queue 2 runs beside queue 1. */
export type Step = [
  verb: "host" | "kernel" | "aside" | "write" | "blocking-write" | "blocking-read" | "finish",
  amount: number,
  queue: number,
];

type Draw = (least: number, most: number) => number;
/** It must draw the same numbers for both twins. */
type Plant = (draw: Draw, isFixed: boolean) => Step[];

const finish: Step = ["finish", 0, 1];
const repeat = (count: number, steps: (turn: number) => Step[]): Step[] =>
  Array.from({ length: count }, (_, turn) => steps(turn)).flat();
const only = (isWanted: boolean, ...steps: Step[]): Step[] => (isWanted ? steps : []);

const plants: Record<string, Plant> = {
  "device-idle": (draw, isFixed) =>
    repeat(draw(25, 40), () => {
      const [hiddenUs, idleUs] = [draw(0, 1500), draw(6000, 14_000)];
      return [["kernel", draw(2000, 4000), 1], ["host", hiddenUs, 1], finish, ...only(!isFixed, ["host", idleUs, 1])];
    }),
  "sync-per-launch": (draw, isFixed) => {
    const [launches, longestUs] = [draw(1, 3), draw(12, 18)];
    return repeat(draw(5000, 9000), () => [
      ...repeat(launches, () => [["kernel", draw(10, longestUs), 1]]),
      ...only(!isFixed, finish),
    ]);
  },
  "launch-bound": (draw, isFixed) =>
    repeat(draw(30, 60), () => {
      const launches = draw(600, 1200);
      return [...repeat(isFixed ? 1 : launches, () => [["kernel", 1, 1]]), finish];
    }),
  "small-transfers": (draw, isFixed) =>
    repeat(draw(20, 40), () => {
      const [pieces, bytes] = [draw(150, 300), draw(4, 4096)];
      return [
        ...repeat(isFixed ? 1 : pieces, () => [["blocking-write", isFixed ? pieces * bytes : bytes, 1]]),
        ["kernel", draw(500, 1500), 1],
        finish,
      ];
    }),
  "transfer-bound": (draw, isFixed) => {
    const [turns, bytes] = [draw(60, 120), draw(4e6, 8e6)];
    return repeat(turns, (turn) => [
      ...only(!isFixed || turn === 0, ["write", bytes, 1]),
      ["kernel", draw(100, 400), 1],
      ...only(!isFixed || turn === turns - 1, ["blocking-read", bytes, 1]),
    ]);
  },
  "kernel-bound": (draw, isFixed) =>
    repeat(draw(20, 40), () => {
      const [mainUs, asideUs] = [draw(4000, 6000) * 2, draw(1000, 7500)];
      return [["kernel", isFixed ? mainUs / 2 : mainUs, 1], ["aside", asideUs, 2], finish, ["finish", 0, 2]];
    }),
};

export const plantedCauses = Object.keys(plants);

/** Around the cause are a start, an end, and work on another queue that may come to limit what the fix wins. */
export function plantedProgram(seed: number, isFixed: boolean): { cause: string; steps: Step[] } {
  const random = seededRandom(seed * 7919 + 1);
  const draw: Draw = (least, most) => least + random(most - least + 1);
  const cause = plantedCauses[seed % plantedCauses.length];
  const start: Step[] = [
    ["host", draw(0, 20_000), 1],
    ["blocking-write", draw(1e5, 2e6), 1],
  ];
  const beside = only(cause !== "kernel-bound" && draw(0, 1) === 1, ["aside", draw(5000, 30_000), 2]);
  const end: Step[] = [finish, ["finish", 0, 2], ["host", draw(0, 20_000), 1], ["blocking-read", draw(1e5, 2e6), 1]];
  return { cause, steps: [...start, ...beside, ...plants[cause](draw, isFixed), ...end] };
}
