// Whether capture works on a device: a probe behaves as a small program under the real capture, and its trace is read.
import { broken, type Capture, type Check, type Device, type Outcome, pass, type WayIn, warn } from "./diagnosis.js";
import { type ExerciseSteps, exercisedCommands, type Linkage, messageOf } from "./probe/protocol.js";
import { type Launch, runProbe } from "./run-probe.js";

export interface Traced {
  /** The name of the signal that ended the probe, or its exit status. */
  end: string | number;
  /** Kernels and transfers in its trace, and how many of them have a time. */
  commands: number;
  timed: number;
}

/** Runs a probe under capture, with its trace inside the launch's folder. */
export type Tracer = (launch: Launch) => Promise<Traced>;

function wayInOf({ api }: Device, linkage: Linkage, interposed: boolean): WayIn {
  if (api === "level-zero") return "tracing layer";
  if (!interposed) return "layer";
  return linkage === "linked" ? "preloaded symbols" : "dlsym hook";
}

function judgeTrace({ commands, timed }: Traced, wayIn: WayIn): Outcome {
  if (commands === 0) return broken("nothing was captured");
  if (commands !== exercisedCommands) return broken(`the trace holds ${commands} commands, not ${exercisedCommands}`);
  return (timed === commands ? pass : warn)(`${commands} commands captured through the ${wayIn}, ${timed} timed`);
}

async function tryLinkage(device: Device, linkage: Linkage, tracer: Tracer, timeLimitMs: number) {
  let traced: Traced = { end: 0, commands: 0, timed: 0 };
  const task = { api: device.api, job: "exercise", position: device.position, linkage } as const;
  const { values, stopped, check } = await runProbe<ExerciseSteps>(task, timeLimitMs, async (launch) => {
    traced = await tracer(launch);
    return traced.end;
  });
  const wayIn = wayInOf(device, linkage, values.exercise?.interposed ?? false);
  const { status, detail } = stopped ? broken(stopped) : check("exercise", () => judgeTrace(traced, wayIn));
  return { status, detail, wayIn: status === "pass" || status === "warn" ? wayIn : null };
}

export async function checkCapture(device: Device, tracer: Tracer, timeLimitMs: number) {
  const capture: Capture = { works: true, wayIn: { linked: null, dlopen: null } };
  const checks: Check[] = [];
  for (const linkage of ["linked", "dlopen"] as const) {
    const { wayIn, ...outcome } = await tryLinkage(device, linkage, tracer, timeLimitMs).catch((error) => ({
      ...broken(messageOf(error)),
      wayIn: null,
    }));
    capture.wayIn[linkage] = wayIn;
    capture.works &&= wayIn !== null;
    checks.push({ id: `capture-${linkage}`, ...outcome });
  }
  return { capture, checks };
}
