// A library that calls OpenCL as it starts, as a static C++ object would, and once more later.
#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>
#include <windows.h>

static int list_platforms(void) {
  cl_uint count;
#ifdef LOOKS_UP
  static __typeof__(clGetPlatformIDs) *list;
  if (!list) list = (void *)GetProcAddress(LoadLibraryA("OpenCL.dll"), "clGetPlatformIDs");
  return list(0, NULL, &count);
#elif defined(UNRELATED)
  return 0;
#else
  return clGetPlatformIDs(0, NULL, &count);
#endif
}

__attribute__((constructor)) static void start(void) {
  if (list_platforms()) ExitProcess(9);
}

int work(void) { return list_platforms(); }
