// Drivers crash and hang, so launches are run by a child process, which is started again when it has been lost.
import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import type { Readable } from "node:stream";
import { decodeMessages } from "../doctor/probe/protocol.js";
import type { Launch, Variant } from "./launch.js";
import {
  type Answer,
  type DeviceChoice,
  type DeviceFacts,
  DriverError,
  type Request,
  type RunOptions,
  type RunResult,
} from "./protocol.js";

const childScript = new URL("../../dist/kernel/child/main.js", import.meta.url);

/** One device. Ask one thing at a time, and close it at the end. Every failure is a DriverError. */
export class Driver {
  #child?: ChildProcess;
  #calls = "";
  #stderr = "";

  /** The time limit holds for each request. */
  constructor(
    private readonly choice: DeviceChoice,
    readonly timeLimitMs = 60_000,
  ) {}

  device() {
    return this.#ask({ device: this.choice }, this.timeLimitMs) as Promise<DeviceFacts>;
  }

  /** Builds and memory are kept from one request to the next. */
  run(launch: Launch, variant: Variant = {}, options: RunOptions = {}, timeLimitMs = this.timeLimitMs) {
    return this.#ask({ device: this.choice, run: { launch, variant, options } }, timeLimitMs) as Promise<RunResult>;
  }

  /** A request that is under way fails as a crash. */
  close() {
    const child = this.#child;
    this.#child = undefined;
    child?.kill("SIGKILL");
    // A child that is stuck inside a kernel driver cannot be killed, and must not keep us alive.
    child?.unref();
    child?.channel?.unref();
    for (const stream of child?.stdio ?? []) stream?.destroy();
  }

  #start() {
    const child = fork(childScript, {
      stdio: ["ignore", "ignore", "pipe", "pipe", "ipc"],
      serialization: "advanced",
      execArgv: [],
      // In a group of its own, it does not get the terminal's Ctrl-C.
      detached: true,
      // NVIDIA's cache overlooks changed headers, and a hit leaves the build log empty.
      // Intel's CPU runtime keeps a whole work-group's counters on one stack, and its default overflows.
      env: { CL_CONFIG_STACK_DEFAULT_SIZE: "67108864", ...process.env, CUDA_CACHE_DISABLE: "1" },
    });
    child.stderr?.on("data", (data) => (this.#stderr = (this.#stderr + data).slice(-2000)));
    (child.stdio[3] as Readable).on("data", (data) => (this.#calls = (this.#calls + data).slice(-2000)));
    return child;
  }

  #where() {
    const [message] = decodeMessages(this.#calls.split(/(?<=\n)/).findLast((line) => line.endsWith("\n")) ?? "");
    const call = message && "calling" in message ? message.calling : "its start";
    return /^clWait|^clEnqueueND/.test(call) ? "while it ran the kernel" : `in ${call}`;
  }

  async #ask(request: Request, timeLimitMs: number) {
    this.#child ??= this.#start();
    this.#stderr = "";
    const child = this.#child;
    const over = new AbortController();
    const { signal } = over;
    const timer = setTimeout(() => over.abort(), timeLimitMs);
    const crash = ([status, killer]: unknown[]): Answer => {
      const said = this.#stderr.trim().split("\n").at(-1)?.slice(0, 300);
      const message = `the driver crashed (${killer ?? `status ${status}`}) ${this.#where()}${said ? `: ${said}` : ""}`;
      return { failure: "crash", message };
    };
    // A child that has died shows by its `close`, so a failure to send needs no handling.
    child.send(request, () => {});
    const answer = await Promise.race([
      once(child, "message", { signal }).then(([message]) => message as Answer),
      once(child, "close", { signal }).then(crash),
    ]).catch((error): Answer => {
      if (!signal.aborted) return { failure: "crash", message: `the driver's process did not start: ${error.message}` };
      const seconds = Number((timeLimitMs / 1000).toPrecision(2));
      return { failure: "hang", message: `the driver was stopped after ${seconds} s, ${this.#where()}` };
    });
    clearTimeout(timer);
    over.abort();
    if ("value" in answer) return answer.value;
    // After a fault on the device, some drivers fail every later call.
    if (answer.failure !== "build" && !answer.message.includes("CL_INVALID_WORK_")) this.close();
    throw new DriverError(answer.failure, answer.message);
  }
}
