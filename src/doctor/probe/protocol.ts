// Drivers hang and crash, so they are only ever called from a probe: a child process that reports raw observations
// as it goes. The doctor judges whatever arrived.
import { writeSync } from "node:fs";
import { deserialize, serialize } from "node:v8";
import type { Api, Device, HostClock, Loader } from "../diagnosis.js";

export interface Task {
  api: Api;
  job: "list" | "measure" | "exercise";
  position?: string;
  /** Whether to find the API's functions as a linked program does, or through the loader's handle. */
  linkage?: Linkage;
}

export type Linkage = "linked" | "dlopen";

/** Why a step gave nothing: the device lacks something, or a call failed. */
export type Missing = { skipped: string } | { failed: string };

export type Message = { calling: string } | ({ step: string } & ({ value: unknown } | Missing)) | { done: true };

export interface ListSteps {
  loader: Pick<Loader, "path" | "kind" | "version" | "layers">;
  /** Sent again each time it grows. */
  devices: Device[];
  notes: string[];
}

export interface ExerciseSteps {
  /** Whether the enqueue function that we were given lies outside the loader. */
  exercise: { interposed: boolean };
}

export const exercisedCommands = 5;

export type HostTimes = Record<HostClock, bigint>;

/** Host times around one command. The three plain ones are on CLOCK_MONOTONIC_RAW. */
export interface HostBracket {
  enqueueNs: bigint;
  enqueuedNs: bigint;
  waitedNs: bigint;
  before: HostTimes;
  after: HostTimes;
}

export const hostDurationNs = ({ enqueueNs, waitedNs }: HostBracket) => Number(waitedNs - enqueueNs);

/** Drivers print on stdout and stderr, so messages have their own descriptor. */
export const messageDescriptor = 3;

// V8's own encoding keeps bigints.
export const send = (message: Message) => writeSync(messageDescriptor, `${serialize(message).toString("base64")}\n`);

export const decodeMessages = (text: string): Message[] =>
  text
    .split("\n")
    .slice(0, -1)
    .map((line) => deserialize(Buffer.from(line, "base64")));

/** Thrown by a step that the device cannot run. */
export class Lacks extends Error {}

export const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));

/** Gives a function that runs one step and reports its value, or why it has none. */
export const stepper =
  <Steps>() =>
  <Name extends keyof Steps & string>(step: Name, observe: () => Steps[Name]) => {
    try {
      const value = observe();
      send({ step, value });
      return value;
    } catch (error) {
      send(error instanceof Lacks ? { step, skipped: error.message } : { step, failed: messageOf(error) });
      return undefined;
    }
  };
