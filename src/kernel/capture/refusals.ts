import { errorName } from "../../model/error-names.js";
import { formatBytes } from "../../text/units.js";
import type { Fields } from "./fields.js";

/** The launch was found, but is not saved. */
export class Refusal extends Error {
  constructor(reason: string) {
    super(`the launch was not captured: ${reason}`);
  }
}

export const noRoom = "there is no room for it on the disk";

export function nameOfArgument(argument: Fields | undefined): string {
  const name = argument?.text("name");
  return `argument ${argument?.text("argument")}${name ? ` (${name})` : ""}`;
}

/** Throws if the library has refused the launch. The argument at fault is the last that it described. */
export function requireAccepted(fields: Fields, maxBytes: number): void {
  const argument = nameOfArgument(fields.groups("argument").at(-1));
  const size = formatBytes(Number(fields.text("bytes")));
  const reasons: Record<string, string> = {
    pipe: `${argument} is a pipe, whose contents cannot be read without taking them`,
    "device-queue": `${argument} is a queue on the device`,
    "foreign-pointer": `${argument} is a pointer into no SVM or USM allocation, so its extent is unknown`,
    "unseen-argument": `${argument} was set by a call that is not traced`,
    "unseen-build": "its program is built into the device, or was made by calls that are not traced",
    "too-large": `its memory takes ${size}, before and after; the limit is ${formatBytes(maxBytes)} (--max-size)`,
    "no-room": `${noRoom} (${size})`,
    "no-memory": "the process ran out of memory",
    unreadable: `the driver would not copy its memory (${errorName(Number(fields.text("status")))})`,
  };
  const refusal = fields.text("refusal");
  if (refusal) throw new Refusal(reasons[refusal]);
}
