// Turns the observations of an OpenCL device into checks, and into what is known of its clock.
import {
  commonStep,
  fitDrift,
  judgeDrift,
  judgeDurations,
  matchingHostClocks,
  nearHostClock,
  timerVerdict,
} from "../clock.js";
import { type Check, type Clock, type Outcome, pass, skip, unmeasuredClock, warn } from "../diagnosis.js";
import { hostDurationNs } from "../probe/protocol.js";
import type { Probed } from "../run-probe.js";
import {
  commandKinds,
  END,
  expectedErrors,
  isTime,
  type OpenclSteps,
  QUEUED,
  type Run,
  runningNs,
  START,
  statusName,
} from "./observations.js";
import { atMostWarning, judgeMarker, judgeOrder, judgeReplays } from "./stamp-checks.js";

/** The others may have nothing to do, so their bad stamps spoil no duration. */
const kindsThatWork = ["kernel", "write", "read", "copy", "fill"];

/** Stamps can be coarser than either figure says: Oclgrind rounds microseconds through a double. */
const slackNs = ({ claimedResolutionNs, measuredResolutionNs }: Partial<Clock>) =>
  Math.max(claimedResolutionNs ?? 0, measuredResolutionNs ?? 0) + 1000;

/** Undefined when the stamps are absent or never change. */
function measureClock(runs: Run[], claimedResolutionNs: number): Partial<Clock> | undefined {
  const samples = runs.flatMap((run) => {
    const [start, end] = [run.stamps[START], run.stamps[END]];
    return isTime(start) && isTime(end) ? { ...run, stampsNs: [start, end] } : [];
  });
  if (new Set(samples.map(({ stampsNs }) => stampsNs[1])).size < 2) return undefined;
  const measuredResolutionNs = commonStep(samples.flatMap(({ stampsNs }) => stampsNs));
  const slack = slackNs({ claimedResolutionNs, measuredResolutionNs });

  const ends = samples.map((run) => ({
    deviceNs: run.stampsNs[1],
    notBeforeNs: run.enqueueNs,
    notAfterNs: run.waitedNs,
  }));
  const queueings = samples.flatMap(({ stamps: { [QUEUED]: deviceNs }, enqueueNs, enqueuedNs }) =>
    isTime(deviceNs) ? { deviceNs, notBeforeNs: enqueueNs, notAfterNs: enqueuedNs } : [],
  );
  // QUEUED gives the tighter bounds, but only on drivers that stamp it inside the enqueue call.
  const drift = fitDrift([...ends, ...queueings], slack) ?? fitDrift(ends, slack);
  const hostClocks = matchingHostClocks(samples, slack);
  const quickest = samples.reduce((best, run) => (hostDurationNs(run) < hostDurationNs(best) ? run : best));
  const near = hostClocks.length ? null : nearHostClock(quickest.stampsNs[1], quickest.after);
  return {
    measuredResolutionNs,
    hostClocks,
    near,
    driftPpm: drift?.ppm ?? null,
    driftErrorPpm: drift?.errorPpm ?? null,
  };
}

function judgeTimers(rounds: OpenclSteps["timer-calls"], slack: number): Outcome {
  const gapsNs = rounds.flatMap(({ beforeNs, afterNs, stamps: { [START]: start, [END]: end } }) =>
    isTime(start) && isTime(end) ? Math.max(Number(beforeNs - start), Number(end - afterNs)) : [],
  );
  if (gapsNs.length === 0) return skip("there are no stamps to compare the timer with");
  const gapNs = Math.max(...gapsNs);
  if (gapNs > slack)
    return warn(`clGetDeviceAndHostTimer is ${(gapNs / 1e6).toFixed(3)} ms away from the events' stamps`);
  const callsUs = rounds.map(({ callNs }) => Math.ceil(callNs / 1000));
  return pass(`they agree with the events; a call took ${Math.min(...callsUs)} to ${Math.max(...callsUs)} µs`);
}

const judgeError = (status: number, expected: number) =>
  status === expected ? pass(statusName(expected)) : warn(`gives ${statusName(status)}, not ${statusName(expected)}`);

export function judgeOpencl({ values, check, stopped }: Probed<OpenclSteps>): { clock: Clock; checks: Check[] } {
  const setup = check("setup", () => pass("a context, a profiling queue and buffers were created"));
  if (!values.setup) return { clock: unmeasuredClock, checks: [setup] };
  const { claimedResolutionNs, hasComplete } = values.setup;
  const measured = measureClock(values["clock-rate"] ?? [], claimedResolutionNs);
  const clock = { ...unmeasuredClock, claimedResolutionNs, ...measured };

  const timers = check("timer-calls", (rounds) => judgeTimers(rounds, slackNs(clock)));
  clock.timerCalls = timerVerdict(timers, "timer-calls" in values, stopped);

  const errorCases = Object.keys(expectedErrors) as (keyof typeof expectedErrors)[];
  const checks = [
    setup,
    ...commandKinds.map((kind) =>
      check(`order-${kind}`, (runs) => {
        const outcome = judgeOrder(runs, hasComplete);
        return kindsThatWork.includes(kind) ? outcome : atMostWarning(outcome);
      }),
    ),
    check("durations", (runs) =>
      judgeDurations(
        runs.map((run) => ({ hostNs: hostDurationNs(run), deviceNs: runningNs(run.stamps) })),
        "a kernel",
      ),
    ),
    check("clock-rate", () => judgeDrift(clock)),
    timers,
    check("marker-after-work", judgeMarker),
    ...errorCases.map((name) => check(`error-${name}`, (status) => judgeError(status, expectedErrors[name]))),
    check("command-buffer", judgeReplays),
    check("command-buffer-simultaneous", judgeReplays),
  ];
  return { clock, checks };
}
