import { checkCapture, type Tracer } from "./capture-check.js";
import {
  type Api,
  broken,
  type Check,
  type Device,
  type DeviceDiagnosis,
  type Diagnosis,
  type Loader,
  pass,
} from "./diagnosis.js";
import { judgeLevelZero } from "./level-zero/checks.js";
import { judgeOpencl } from "./opencl/checks.js";
import type { ListSteps, Task } from "./probe/protocol.js";
import { type Probed, runProbe } from "./run-probe.js";

export interface DoctorOptions {
  apis: Api[];
  /** For each child process. */
  timeLimitMs: number;
  /** Without one, capture is not tried. */
  tracer?: Tracer;
  /** Called before each device is probed. */
  onDevice?: (device: Device) => void;
}

async function findDevices(api: Api, timeLimitMs: number) {
  const { values, stopped, check } = await runProbe<ListSteps>({ api, job: "list" }, timeLimitMs);
  const search = check("notes", () => pass(""));
  const loader: Loader = {
    api,
    ...(values.loader ?? { path: null, kind: null, version: null, layers: null }),
    notes: values.notes ?? [],
    failure: stopped ?? (search.status === "error" ? search.detail : null),
  };
  return { loader, devices: values.devices ?? [] };
}

function timestampVerdict(checks: Check[]): DeviceDiagnosis["timestamps"] {
  if (checks.some(({ status }) => status === "fail")) return "untrusted";
  const statusOf = (id: string) => checks.find((check) => check.id === id)?.status;
  // A device without a compiler runs no long kernel, and there a clock that keeps pace has to do.
  const compared =
    statusOf("durations") === "pass" || (statusOf("durations") === "skip" && statusOf("clock-rate") === "pass");
  return compared && ["pass", "warn"].includes(statusOf("clock-rate") ?? "") ? "trusted" : "unknown";
}

async function examine(device: Device, { timeLimitMs, tracer }: DoctorOptions): Promise<DeviceDiagnosis> {
  const task: Task = { api: device.api, job: "measure", position: device.position };
  const measure = async <Steps, Judged>(judge: (probed: Probed<Steps>) => Judged) => {
    const probed = await runProbe<Steps>(task, timeLimitMs);
    return { ...judge(probed), stopped: probed.stopped };
  };
  const { clock, checks, stopped } = await (device.api === "opencl" ? measure(judgeOpencl) : measure(judgeLevelZero));
  const timestamps = timestampVerdict(checks);
  if (stopped) checks.unshift({ id: "probe", ...broken(stopped) });

  // Where no command runs without capture, a failure under it would say nothing about capture.
  const ranCommands = checks.some(({ id, status }) => id.startsWith("order-") && status !== "skip");
  const tried = tracer && ranCommands ? await checkCapture(device, tracer, timeLimitMs) : undefined;
  return {
    ...device,
    timestamps,
    capture: tried?.capture ?? null,
    clock,
    checks: [...checks, ...(tried?.checks ?? [])],
  };
}

/** Devices are probed one at a time, since they may share the processor whose clock they are compared with. */
export async function diagnose(options: DoctorOptions): Promise<Diagnosis> {
  const found = await Promise.all(options.apis.map((api) => findDevices(api, options.timeLimitMs)));
  const devices = [];
  for (const device of found.flatMap((each) => each.devices)) {
    options.onDevice?.(device);
    devices.push(await examine(device, options));
  }
  return { version: 1, loaders: found.map(({ loader }) => loader), devices };
}

/** 0: all is well, perhaps with warnings. 1: something failed. 3: there is no device. 2 is for usage errors. */
export function exitStatus({ loaders, devices }: Diagnosis) {
  const failed = devices.some(({ checks }) => checks.some(({ status }) => status === "fail" || status === "error"));
  if (failed || loaders.some(({ failure }) => failure)) return 1;
  return devices.length === 0 ? 3 : 0;
}
