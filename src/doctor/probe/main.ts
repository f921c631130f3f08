// The probe's entry point. Its one argument is a Task in JSON.
import * as levelZero from "../level-zero/probe.js";
import * as opencl from "../opencl/probe.js";
import { containThisProcess } from "./child.js";
import { libc } from "./library.js";
import { send, type Task } from "./protocol.js";

containThisProcess();

const task: Task = JSON.parse(process.argv[2]);
(task.api === "opencl" ? opencl : levelZero)[task.job](task);
send({ done: true });

// Node's own exit would unload the drivers under their running threads.
libc.func("void _exit(int status)")(0);
