// Somebody else's tool, and a witness for our counts. It counts a few functions and prints them at exit: as a loader
// layer, or, built with PRELOAD, as a preloaded library.
#define _GNU_SOURCE
#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl_layer.h>
#include <dlfcn.h>
#include <stdio.h>

static cl_icd_dispatch below, table;
static unsigned long counts[sizeof table / sizeof(void *)];

// clang-format off
#define COUNTED(X) \
  X(clFinish) X(clSetKernelArg) X(clBuildProgram) X(clEnqueueNDRangeKernel) X(clEnqueueReadBuffer) \
  X(clEnqueueWriteBuffer) X(clWaitForEvents) X(clReleaseMemObject) X(clGetDeviceInfo) X(clGetEventProfilingInfo)
// clang-format on
#define COUNT_OF(name) counts[offsetof(cl_icd_dispatch, name) / sizeof(void *)]

// All of these return cl_int and take at most nine integers or pointers.
typedef cl_int (*any_function)(long, long, long, long, long, long, long, long, long);
#define COUNTER(name)                                                                                                  \
  static cl_int count_##name(long a, long b, long c, long d, long e, long f, long g, long h, long i) {                 \
    __atomic_add_fetch(&COUNT_OF(name), 1, __ATOMIC_RELAXED);                                                          \
    return ((any_function)(void *)below.name)(a, b, c, d, e, f, g, h, i);                                              \
  }
COUNTED(COUNTER)

__attribute__((destructor)) static void print_counts(void) {
#define PRINT(name)                                                                                                    \
  if (COUNT_OF(name)) fprintf(stderr, "counted %s %lu\n", #name, COUNT_OF(name));
  COUNTED(PRINT)
}

#ifdef PRELOAD
cl_int clFinish(cl_command_queue queue) {
  COUNT_OF(clFinish)++;
  return ((__typeof__(clFinish) *)dlsym(RTLD_NEXT, "clFinish"))(queue);
}
#endif

cl_int clGetLayerInfo(cl_layer_info name, size_t size, void *value, size_t *size_ret) {
  if (name != CL_LAYER_API_VERSION || size < sizeof(cl_uint)) return CL_INVALID_VALUE;
  *(cl_uint *)value = CL_LAYER_API_VERSION_100;
  if (size_ret) *size_ret = sizeof(cl_uint);
  return CL_SUCCESS;
}

cl_int clInitLayer(cl_uint count, const cl_icd_dispatch *target, cl_uint *count_ret,
                   const cl_icd_dispatch **table_ret) {
  below = *target;
#define INSTALL(name) table.name = (void *)count_##name;
  COUNTED(INSTALL)
  *count_ret = count;
  *table_ret = &table;
  return CL_SUCCESS;
}
