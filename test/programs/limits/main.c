// Programs that end badly, hang, fork or run long. Usage: PROGRAM SCENARIO ARGUMENTS...
#include "session.h"

cl_device_id device;
cl_context context;
cl_program program;
cl_mem buffer;
cl_kernel kernel;

void open_session(void) {
  const char *source = "kernel void work(global int *data) { data[0] = 1; }"
                       "kernel void late(global int *data) { data[0] = 2; }";
  struct setup setup = set_up();
  device = setup.device;
  context = setup.context;
  program = clCreateProgramWithSource(context, 1, &source, NULL, NULL);
  REQUIRE(!clBuildProgram(program, 0, NULL, NULL, NULL, NULL));
  buffer = clCreateBuffer(context, CL_MEM_READ_WRITE, 64, NULL, NULL);
  kernel = new_kernel("work", buffer);
}

cl_command_queue new_queue(cl_command_queue_properties properties) {
  cl_command_queue queue = clCreateCommandQueue(context, device, properties, NULL);
  REQUIRE(queue);
  return queue;
}

cl_kernel new_kernel(const char *name, cl_mem argument) {
  cl_kernel created = clCreateKernel(program, name, NULL);
  REQUIRE(!clSetKernelArg(created, 0, sizeof argument, &argument));
  return created;
}

void launch_after(cl_command_queue queue, cl_kernel launched, cl_event after, cl_event *event) {
  const size_t one = 1;
  REQUIRE(!clEnqueueNDRangeKernel(queue, launched, 1, NULL, &one, NULL, after != NULL, after ? &after : NULL, event));
}

cl_int status_of(cl_event event) {
  cl_int status;
  REQUIRE(!clGetEventInfo(event, CL_EVENT_COMMAND_EXECUTION_STATUS, sizeof status, &status, NULL));
  return status;
}

void count_platforms(void) {
  cl_uint count;
  REQUIRE(!clGetPlatformIDs(0, NULL, &count));
}

void run_threads(long count, void *(*body)(void *)) {
  pthread_t *threads = calloc(count, sizeof *threads);
  for (long index = 0; index < count; index++) REQUIRE(!pthread_create(&threads[index], NULL, body, (char *)0 + index));
  for (long index = 0; index < count; index++) pthread_join(threads[index], NULL);
  free(threads);
}

long number(const char *text) { return strtol(text, NULL, 10); }

int main(int argc, char **argv) {
  static const struct {
    const char *name;
    scenario *run;
  } scenarios[] = {
      {"end", end_after_work},
      {"hang", hang},
      {"never-block", never_block},
      {"hold", hold_events},
      {"threads", call_from_threads},
      {"at-exit", call_at_exit},
      {"fork", fork_children},
      {"poll", poll_status},
      {"sum", sum_durations},
      {"launch", launch_many},
      {"churn", churn},
      {"fault", pass_faulty_list},
  };
  setvbuf(stdout, NULL, _IOLBF, 0);
  for (size_t index = 0; argc > 1 && index < sizeof scenarios / sizeof *scenarios; index++) {
    if (!is(argv[1], scenarios[index].name)) continue;
    scenarios[index].run(argv + 2);
    return 0;
  }
  return 2;
}
