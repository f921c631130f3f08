// callback-work SHAPE: a callback sleeps for 200 ms and builds a program, and the run cannot end before it has.
//   in-wait      the callback of a kernel holds up clFinish; Oclgrind runs it in the waiting thread
//   user-event   it then sets the user event that a second kernel waits for
//   destructor   it is a buffer's destructor
//   build        it is the callback of a build
#include "../../examples/cl-setup.h"
#include <unistd.h>

static struct setup setup;
static cl_event gate;

static cl_program new_program(void) {
  const char *source = "kernel void late(global int *out) { *out = 1; }";
  return CREATE(clCreateProgramWithSource, setup.context, 1, &source, NULL);
}

static void work(void) {
  usleep(200000);
  CHECK(clBuildProgram(new_program(), 0, NULL, "", NULL, NULL));
  if (gate) CHECK(clSetUserEventStatus(gate, CL_COMPLETE));
}

static void on_event(cl_event event, cl_int status, void *user) { work(); }
static void on_destruction(cl_mem buffer, void *user) { work(); }
static void on_build(cl_program program, void *user) { work(); }

static void launch_with_callback(cl_command_queue queue, cl_kernel kernel, int is_gated) {
  const size_t one = 1;
  // The kernel is held until its callback has been set.
  cl_event go = CREATE(clCreateUserEvent, setup.context), first;
  CHECK(clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &one, &one, 1, &go, &first));
  CHECK(clSetEventCallback(first, CL_COMPLETE, on_event, NULL));
  if (is_gated) gate = CREATE(clCreateUserEvent, setup.context);
  CHECK(clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &one, &one, is_gated, is_gated ? &gate : NULL, NULL));
  CHECK(clSetUserEventStatus(go, CL_COMPLETE));
}

int main(int argc, char **argv) {
  const char *shape = argc > 1 ? argv[1] : "";
  setup = set_up();
  cl_command_queue queue = CREATE(clCreateCommandQueue, setup.context, setup.device, 0);
  cl_kernel kernel = make_kernel(setup.context, "spin", CREATE(clCreateBuffer, setup.context, 0, 4, NULL), 20000);
  const size_t one = 1;
  CHECK(clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &one, &one, 0, NULL, NULL));
  CHECK(clFinish(queue));
  if (strcmp(shape, "destructor") == 0) {
    cl_mem buffer = CREATE(clCreateBuffer, setup.context, 0, 4, NULL);
    CHECK(clSetMemObjectDestructorCallback(buffer, on_destruction, NULL));
    CHECK(clReleaseMemObject(buffer));
  } else if (strcmp(shape, "build") == 0) {
    CHECK(clBuildProgram(new_program(), 0, NULL, "-DOUTER", on_build, NULL));
  } else {
    launch_with_callback(queue, kernel, strcmp(shape, "user-event") == 0);
  }
  CHECK(clFinish(queue));
}
