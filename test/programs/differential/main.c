// Usage: differential DRIVER SCENARIO
#include "observe.h"
#include <errno.h>
#include <pthread.h>

// Not 0, so that a launcher that loses the status is found out.
enum { EXIT_STATUS = 23 };

cl_platform_id platform;
cl_device_id device;
cl_context context;

static const char *driver;

static pthread_mutex_t counts_lock = PTHREAD_MUTEX_INITIALIZER;
static struct {
  const char *function;
  long calls;
} counts[128];

void count_call(const char *function) {
  pthread_mutex_lock(&counts_lock);
  size_t slot = 0;
  while (counts[slot].function && strcmp(counts[slot].function, function) != 0) slot++;
  counts[slot].function = function;
  counts[slot].calls++;
  pthread_mutex_unlock(&counts_lock);
}

bool driver_is(const char *name) { return strcmp(driver, name) == 0; }

bool has_opencl_3(void) { return !driver_is("oclgrind"); }

void require(bool condition, const char *what) {
  if (condition) return;
  fprintf(stderr, "differential: no %s\n", what);
  exit(1);
}

static const struct {
  const char *name;
  void (*observe)(void);
} scenarios[] = {
    {"queues", observe_queues},
    {"set-queue-property", observe_set_queue_property},
    {"profiling", observe_profiling},
    {"failed-events", observe_failed_events},
    {"commands", observe_commands},
    {"command-buffers", observe_command_buffers},
    {"event-callbacks", observe_event_callbacks},
    {"destructors", observe_destructors},
    {"destructors-without-wait", observe_destructors_without_wait},
    {"process", observe_process},
    {"extensions", observe_extensions},
    {"random-calls", observe_random_calls},
};

int main(int argc, char **argv) {
  int first_errno = errno;
  require(argc == 3, "driver and scenario");
  driver = argv[1];
  setvbuf(stdout, NULL, _IOLBF, 0);
  printf("errno at the start of main: %d\n", first_errno);

  require(CL(clGetPlatformIDs, 1, &platform, NULL) == CL_SUCCESS, "platform");
  require(CL(clGetDeviceIDs, platform, CL_DEVICE_TYPE_ALL, 1, &device, NULL) == CL_SUCCESS, "device");
  context = new_context();

  size_t chosen = 0;
  while (chosen < COUNT(scenarios) && strcmp(scenarios[chosen].name, argv[2]) != 0) chosen++;
  require(chosen < COUNT(scenarios), "such scenario");
  scenarios[chosen].observe();

  for (size_t slot = 0; counts[slot].function; slot++)
    printf("#calls %s %ld\n", counts[slot].function, counts[slot].calls);
  return EXIT_STATUS;
}
