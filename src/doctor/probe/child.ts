import { libc } from "./library.js";

/** A hung child must not outlive its parent, and a crashed one leaves no core file in the user's folder. */
export function containThisProcess() {
  const [PR_SET_PDEATHSIG, SIGKILL, RLIMIT_CORE] = [1, 9, 4];
  libc.func("int prctl(int option, unsigned long value)")(PR_SET_PDEATHSIG, SIGKILL);
  libc.func("int setrlimit(int resource, void *limits)")(RLIMIT_CORE, new BigUint64Array(2));
}
