import { compile } from "../test/support/compile.js";
import { loader, testDriverLibrary } from "../test/support/level-zero.js";
import { type BenchOptions, benchProgram, figureOf, floorShim, interleave, target, traced } from "./measure.js";

export function benchLevelZero({ rounds }: BenchOptions): void {
  const program = compile("bench/level-zero.c", { flags: ["-lze_loader", "-ldl"] });
  const env = { ...loader.env, ZE_ENABLE_ALT_DRIVERS: testDriverLibrary() };
  const calls = "2000000";
  // The floor shim wraps an OpenCL call; what it adds does not depend on the API.
  const openclCalls = [benchProgram("calls"), "1", calls];
  const ns = interleave(`Nanoseconds a Level Zero call, on ${loader.name} and the test driver`, rounds, {
    bare: () => figureOf([program, "calls", calls], env),
    "empty callbacks": () => figureOf([program, "empty", calls], { ...env, ZE_ENABLE_TRACING_LAYER: "1" }),
    queuescope: () => figureOf(traced([program, "calls", calls]), env),
    "OpenCL, bare": () => figureOf(openclCalls),
    "OpenCL, floor": () => figureOf(openclCalls, { LD_PRELOAD: floorShim() }),
  });
  const floorNs = ns["OpenCL, floor"] - ns["OpenCL, bare"];
  target("cost beyond the empty callbacks', over the floor's", (ns.queuescope - ns["empty callbacks"]) / floorNs, 1.5);

  const launches = [program, "launches", "30000"];
  interleave("Nanoseconds a Level Zero launch", rounds, {
    bare: () => figureOf(launches, env),
    "queuescope --api-only": () => figureOf(traced(launches, "--api-only"), env),
    queuescope: () => figureOf(traced(launches), env),
  });
}
