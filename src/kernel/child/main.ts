// The entry point of the process that calls the driver. It answers one request at a time.
import { containThisProcess } from "../../doctor/probe/child.js";
import { messageOf } from "../../doctor/probe/protocol.js";
import { type Answer, DriverError, type Request } from "../protocol.js";
import { Device } from "./device.js";
import { Runner } from "./runner.js";

containThisProcess();

let runner: Runner | undefined;

function answer({ device, run }: Request): Answer {
  try {
    runner ??= new Runner(new Device(device));
    return { value: run ? runner.run(run.launch, run.variant, run.options) : runner.device.facts };
  } catch (error) {
    return { failure: error instanceof DriverError ? error.failure : "refused", message: messageOf(error) };
  }
}

process.on("message", (request: Request) => process.send?.(answer(request)));
