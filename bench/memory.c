// memory waits|no-waits|churn LAUNCHES: prints the process's peak resident memory in megabytes.
// With `churn`, which has no waits either, every launch has a buffer of its own.
#include "../examples/cl-setup.h"
#include <CL/cl_icd.h>

enum { BATCH = 1000 };

static double peak_megabytes(void) {
  char line[256];
  double kibibytes = 0;
  FILE *status = fopen("/proc/self/status", "r");
  while (fgets(line, sizeof line, status))
    if (strncmp(line, "VmHWM:", 6) == 0) kibibytes = strtod(line + 6, NULL);
  fclose(status);
  return kibibytes * 1024 / 1e6;
}

// The compiler's peak would hide ours.
static void forget_peak(void) {
  FILE *references = fopen("/proc/self/clear_refs", "w");
  if (!references || fputs("5", references) < 0 || fclose(references)) exit(1);
}

int main(int argc, char **argv) {
  if (argc != 3) return 2;
  int waits = strcmp(argv[1], "waits") == 0, churns = strcmp(argv[1], "churn") == 0;
  struct setup setup = set_up();
  cl_command_queue queue = CREATE(clCreateCommandQueue, setup.context, setup.device, 0);
  cl_kernel kernel = make_kernel(setup.context, "tiny", CREATE(clCreateBuffer, setup.context, 0, 4, NULL), 0);
  // Without waits the driver's own backlog would take gigabytes, so the program paces itself where no profiler sees it.
  cl_api_clFinish finish = waits ? clFinish : (*(const cl_icd_dispatch **)queue)->clFinish;
  for (long index = 1, launches = strtol(argv[2], NULL, 10); index <= launches; index++) {
    cl_mem buffer = churns ? CREATE(clCreateBuffer, setup.context, 0, 4096, NULL) : NULL;
    if (buffer) CHECK(clSetKernelArg(kernel, 0, sizeof buffer, &buffer));
    launch(queue, kernel, 1, NULL);
    if (buffer) CHECK(clReleaseMemObject(buffer));
    if (index % BATCH == 0) CHECK(finish(queue));
    if (index == BATCH) forget_peak();
  }
  printf("%f\n", peak_megabytes());
  return 0;
}
