// The probe's entry point. Its one argument is a Task in JSON.
import * as levelZero from "../level-zero/probe.js";
import * as opencl from "../opencl/probe.js";
import { libc } from "./library.js";
import { send, type Task } from "./protocol.js";

// A hung probe must not outlive the doctor, and a crashed one leaves no core file in the user's folder.
const [PR_SET_PDEATHSIG, SIGKILL, RLIMIT_CORE] = [1, 9, 4];
libc.func("int prctl(int option, unsigned long value)")(PR_SET_PDEATHSIG, SIGKILL);
libc.func("int setrlimit(int resource, void *limits)")(RLIMIT_CORE, new BigUint64Array(2));

const task: Task = JSON.parse(process.argv[2]);
(task.api === "opencl" ? opencl : levelZero)[task.job](task);
send({ done: true });

// Node's own exit would unload the drivers under their running threads.
libc.func("void _exit(int status)")(0);
