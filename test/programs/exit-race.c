// A thread that is at work while the process exits, with nothing left to chance: exit is held up after the destructors
// of all libraries, until the thread has finished. With `inside` the thread is in a call when exit begins, and with
// `between` it makes its next call after the destructors. Built for OpenCL with -DOPENCL, else for Level Zero.
#define _GNU_SOURCE
#include <pthread.h>
#include <semaphore.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

#ifdef OPENCL
#include "../../examples/cl-setup.h"
static struct setup setup;
static void start(void) { setup = set_up(); }
static int ask(void *answer) { return clGetDeviceInfo(setup.device, CL_DEVICE_TYPE, sizeof(cl_ulong), answer, NULL); }
#else
#include "ze-common.h"
static void start(void) { start_level_zero(); }
static int ask(void *answer) { return (int)zeDriverGetApiVersion(driver, answer); }
#endif

static sem_t may_exit, may_go_on;
static pthread_t thread;
static void *answer;

static void wait_for_destructors(int signal) {
  (void)signal;
  sem_post(&may_exit);
  sem_wait(&may_go_on);
  mprotect(answer, 1, PROT_READ | PROT_WRITE);
}

static void *work(void *moment) {
  start();
  ask(answer);
  if (strcmp(moment, "inside") == 0) {
    // The driver faults when it stores its answer, which stops the thread in the middle of the call.
    sigaction(SIGSEGV, &(struct sigaction){.sa_handler = wait_for_destructors, .sa_flags = SA_RESETHAND}, NULL);
    mprotect(answer, 1, PROT_READ);
  } else {
    wait_for_destructors(0);
  }
  printf("the last call gave %#x\n", ask(answer));
  return NULL;
}

static void let_thread_finish(int status, void *unused) {
  (void)status, (void)unused;
  sem_post(&may_go_on);
  pthread_join(thread, NULL);
}

// A handler that is registered now runs after the destructors of all libraries.
__attribute__((destructor)) static void hold_up_exit(void) { on_exit(let_thread_finish, NULL); }

int main(int argc, char **argv) {
  answer = mmap(NULL, 1, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  sem_init(&may_exit, 0, 0);
  sem_init(&may_go_on, 0, 0);
  pthread_create(&thread, NULL, work, argv[argc - 1]);
  sem_wait(&may_exit);
}
