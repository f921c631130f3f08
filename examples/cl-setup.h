// Set-up shared by the gallery, the tests and the benchmarks. TEST_PLATFORM picks a platform by part of its name.
#pragma once
#define CL_TARGET_OPENCL_VERSION 300
#define CL_USE_DEPRECATED_OPENCL_1_1_APIS
#define CL_USE_DEPRECATED_OPENCL_1_2_APIS
#include <CL/cl.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static inline void check_status(cl_int status, const char *what, int line) {
  if (status == CL_SUCCESS) return;
  fprintf(stderr, "line %d: %s gave %d\n", line, what, status);
  exit(1);
}

#define CHECK(call) check_status(call, #call, __LINE__)

// For functions that end in errcode_ret.
#define CREATE(function, ...)                                                                                          \
  ({                                                                                                                   \
    cl_int create_status;                                                                                              \
    __auto_type created = function(__VA_ARGS__, &create_status);                                                       \
    check_status(create_status, #function, __LINE__);                                                                  \
    created;                                                                                                           \
  })

struct setup {
  cl_platform_id platform;
  cl_device_id device;
  cl_context context;
};

static inline struct setup set_up(void) {
  cl_platform_id platforms[16];
  cl_uint count;
  CHECK(clGetPlatformIDs(16, platforms, &count));
  const char *wanted = getenv("TEST_PLATFORM");
  struct setup setup = {0};
  for (cl_uint index = 0; index < count && !setup.platform; index++) {
    char name[256] = "";
    if (wanted) CHECK(clGetPlatformInfo(platforms[index], CL_PLATFORM_NAME, sizeof name, name, NULL));
    if (!wanted || strstr(name, wanted)) setup.platform = platforms[index];
  }
  CHECK(setup.platform ? CL_SUCCESS : CL_INVALID_PLATFORM);
  CHECK(clGetDeviceIDs(setup.platform, CL_DEVICE_TYPE_ALL, 1, &setup.device, NULL));
  setup.context = CREATE(clCreateContext, NULL, 1, &setup.device, NULL, NULL);
  return setup;
}

// A kernel (buffer, turns) that keeps each work item busy for that many turns and adds 1 to its element.
static inline cl_kernel make_kernel(cl_context context, const char *name, cl_mem buffer, cl_int turns) {
  char *source = malloc(strlen(name) + 256);
  sprintf(source,
          "kernel void %s(global int *out, int turns) { float x = get_global_id(0);"
          " for (int i = 0; i < turns; i++) x = x * 0.5f + 1.0f; out[get_global_id(0)] += x > -1.0f; }",
          name);
  cl_program program = CREATE(clCreateProgramWithSource, context, 1, (const char **)&source, NULL);
  free(source);
  CHECK(clBuildProgram(program, 0, NULL, NULL, NULL, NULL));
  cl_kernel kernel = CREATE(clCreateKernel, program, name);
  CHECK(clReleaseProgram(program));
  CHECK(clSetKernelArg(kernel, 0, sizeof buffer, &buffer));
  CHECK(clSetKernelArg(kernel, 1, sizeof turns, &turns));
  return kernel;
}

static inline void launch(cl_command_queue queue, cl_kernel kernel, size_t items, cl_event *event) {
  CHECK(clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &items, NULL, 0, NULL, event));
}

static inline cl_ulong stamp_of(cl_event event, cl_profiling_info name) {
  cl_ulong stamp;
  CHECK(clGetEventProfilingInfo(event, name, sizeof stamp, &stamp, NULL));
  return stamp;
}

static inline cl_ulong duration_of(cl_event event) {
  return stamp_of(event, CL_PROFILING_COMMAND_END) - stamp_of(event, CL_PROFILING_COMMAND_START);
}

static inline uint64_t now_ns(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC_RAW, &now);
  return (uint64_t)now.tv_sec * 1000000000u + (uint64_t)now.tv_nsec;
}
