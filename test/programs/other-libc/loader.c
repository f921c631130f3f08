// An OpenCL loader for C libraries that Debian's was not built for. OCL_ICD_VENDORS names its one driver.
// FUNCTIONS lists, as FORWARD(name), those whose first argument is an object.
#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl_icd.h>
#include <dlfcn.h>
#include <stdint.h>
#include <stdlib.h>

#define TABLE_OF(object) (*(const cl_icd_dispatch **)(object))
// No function has more parameters, and all are integers or pointers.
#define PARAMETERS                                                                                                     \
  void *a, void *b, void *c, void *d, void *e, void *f, void *g, void *h, void *i, void *j, void *k, void *l, void *m, \
      void *n
#define FORWARD_BY(name, object)                                                                                       \
  void *own_##name(PARAMETERS) __asm__(#name);                                                                         \
  void *own_##name(PARAMETERS) {                                                                                       \
    return ((void *(*)(PARAMETERS))TABLE_OF(object)->name)(a, b, c, d, e, f, g, h, i, j, k, l, m, n);                  \
  }
#define FORWARD(name) FORWARD_BY(name, a)

#ifdef FUNCTIONS
FUNCTIONS
#endif
FORWARD_BY(clCreateContext, *(void **)c)
FORWARD_BY(clWaitForEvents, *(void **)b)

cl_int clGetPlatformIDs(cl_uint capacity, cl_platform_id *platforms, cl_uint *count) {
  void *(*find)(const char *) = dlsym(dlopen(getenv("OCL_ICD_VENDORS"), RTLD_NOW), "clGetExtensionFunctionAddress");
  return ((__typeof__(clGetPlatformIDs) *)find("clIcdGetPlatformIDsKHR"))(capacity, platforms, count);
}
