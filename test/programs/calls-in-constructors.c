// A library that calls OpenCL while it is loaded and while it is unloaded.
#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl.h>
#include <stddef.h>

static cl_platform_id platform;

__attribute__((constructor)) static void call_first(void) {
  size_t bytes;
  clGetPlatformIDs(1, &platform, NULL);
  clGetPlatformInfo(platform, CL_PLATFORM_NAME, 0, NULL, &bytes);
}

__attribute__((destructor)) static void call_last(void) { clGetExtensionFunctionAddressForPlatform(platform, "none"); }
