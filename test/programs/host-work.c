// host-work STEP…: takes each step, with a call before and after it. A step of work lasts for 300 ms.
//   sleep, compute   in the main thread; computing is timed by the thread's own clock
//   thread           computes in a thread that makes no call, and ends
//   poll             sleeps between 100 polls
//   sandbox          from here on, opening a file kills the process
//   kill             ends by SIGKILL
#include "../../examples/cl-setup.h"
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <pthread.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

static uint64_t ran_ns(void) {
  struct timespec now;
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return now.tv_sec * 1000000000ull + now.tv_nsec;
}

static void *compute(void *unused) {
  for (uint64_t start = ran_ns(); ran_ns() - start < 300000000;) continue;
  return unused;
}

static void forbid_opening(void) {
  struct sock_filter rules[] = {
      BPF_STMT(BPF_LD | BPF_W | BPF_ABS, 0), BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_openat, 0, 1),
      BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_KILL_PROCESS), BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW)};
  CHECK(prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0));
  CHECK(prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &(struct sock_fprog){4, rules}));
}

static void poll_slowly(cl_event event) {
  for (int turn = 0; turn < 100; turn++) {
    cl_int status;
    CHECK(clGetEventInfo(event, CL_EVENT_COMMAND_EXECUTION_STATUS, sizeof status, &status, NULL));
    usleep(3000);
  }
}

int main(int argc, char **argv) {
  struct setup setup = set_up();
  cl_event never = CREATE(clCreateUserEvent, setup.context);
  for (char **step = argv + 1; *step; step++) {
    pthread_t thread;
    if (strcmp(*step, "sleep") == 0) usleep(300000);
    if (strcmp(*step, "compute") == 0) compute(NULL);
    if (strcmp(*step, "thread") == 0) CHECK(pthread_create(&thread, NULL, compute, NULL) || pthread_join(thread, NULL));
    if (strcmp(*step, "poll") == 0) poll_slowly(never);
    if (strcmp(*step, "sandbox") == 0) forbid_opening();
    if (strcmp(*step, "kill") == 0) raise(SIGKILL);
    CHECK(clRetainContext(setup.context));
  }
}
