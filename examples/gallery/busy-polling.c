// Slow: the host asks for a status without rest. Fixed: it sleeps between. This one prints processor time.
#include "gallery.h"

#include <unistd.h>

int main(int argc, char **argv) {
  int fixed = wants_fixed(argc, argv);
  cl_kernel kernel = kernel_lasting("long_job", 400000);
  struct timespec from, to;
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &from);
  cl_event event;
  launch(queue, kernel, 1, &event);
  CHECK(clFlush(queue));
  for (cl_int status = CL_QUEUED; status > CL_COMPLETE;) {
    CHECK(clGetEventInfo(event, CL_EVENT_COMMAND_EXECUTION_STATUS, sizeof status, &status, NULL));
    if (fixed) usleep(1000);
  }
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &to);
  printf("%ld\n", (to.tv_sec - from.tv_sec) * 1000000000 + to.tv_nsec - from.tv_nsec);
  return 0;
}
